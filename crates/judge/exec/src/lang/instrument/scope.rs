//! The variables that are in sight at a place in a source.

use super::declaration::Declaration;

/// A variable of a function.
#[derive(Clone, Debug)]
pub(crate) struct Local {
    pub(crate) name: String,
    /// The statements that can see it.
    pub(crate) from: usize,
    pub(crate) until: usize,
    pub(super) has_value: bool,
}

#[derive(Clone, Debug)]
pub(super) enum Home {
    Global,
    /// A field of `this`.
    Field,
    Function(Local),
}

#[derive(Clone, Debug)]
pub(super) struct Known {
    pub(super) name: String,
    /// As the outline calls it.
    pub(super) variable: String,
    pub(super) home: Home,
    /// It may stand where only a constant can, and so nothing may be put round it.
    pub(super) is_constant: bool,
}

/// The innermost come last.
#[derive(Default)]
pub(super) struct Scope(pub(super) Vec<Known>);

impl Scope {
    pub(super) fn find(&self, name: &str) -> Option<&Known> {
        self.0.iter().rfind(|it| it.name == name)
    }

    pub(super) fn add_macro(&mut self, name: &str) {
        self.add(name, name.to_owned(), Home::Global, true);
    }

    pub(super) fn add_members(&mut self, declaration: &Declaration, is_global: bool) {
        let home = if is_global || declaration.has("static") { Home::Global } else { Home::Field };
        for variable in declaration.variables.iter().filter(|_| !declaration.has("typedef")) {
            let is_constant = declaration.is_constant(variable) || variable.is_bit_field;
            self.add(&variable.name, variable.name.clone(), home.clone(), is_constant);
        }
    }

    /// Returns its name in the outline.
    pub(super) fn add_local(&mut self, function: &str, local: Local, is_constant: bool) -> String {
        let variable = format!("{function}/{}", local.name);
        self.add(&local.name.clone(), variable.clone(), Home::Function(local), is_constant);
        variable
    }

    fn add(&mut self, name: &str, variable: String, home: Home, is_constant: bool) {
        self.0.push(Known { name: name.to_owned(), variable, home, is_constant });
    }
}
