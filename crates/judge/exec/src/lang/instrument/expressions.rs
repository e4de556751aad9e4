//! What a statement reads and writes: each variable, with the subscripts and fields that follow it.

use std::ops::Range;

use super::declaration::{Declaration, is_one_of};
use super::outline::{Expression, Owner, Role};
use super::scope::{Home, Known, Local};
use super::walk::Walk;

const UPDATES: &str = "+= -= *= /= %= ^= |= &= ++ --";
/// Methods that give a part of a container, by a key.
const LOOKUPS: &str = "get getOrDefault";
/// Others that only tell of it.
const QUESTIONS: &str = "at size length empty isEmpty back front top peek peekFirst peekLast getFirst \
                         getLast charAt contains containsKey count indexOf";
const CHANGING: &str = "push_back emplace_back push_front push emplace pop pop_back pop_front insert erase \
                        clear resize assign swap splice append add addAll addFirst addLast offer \
                        offerFirst offerLast poll pollFirst pollLast remove removeFirst removeLast \
                        removeIf put putIfAbsent computeIfAbsent merge set setLength delete reverse sort";
const CHANGING_THE_FIRST: &str =
    "memset memcpy memmove strcpy strcat fill reverse sort qsort rotate";
const CHANGING_ALL: &str = "swap tie";

/// One step from a variable into it.
struct Link<'a> {
    end: usize,
    /// What stands in its brackets.
    inside: Range<usize>,
    /// Whether that is its key.
    has_key: bool,
    part: &'a str,
}

/// The code at hand.
struct Context {
    statement: usize,
    range: Range<usize>,
    /// Those to which it surely gives a value.
    locals: Vec<Local>,
}

impl<'a> Walk<'a> {
    /// For code round which nothing can be put.
    pub(super) fn mentions(&mut self, range: Range<usize>, statement: usize) {
        for known in self.tokens.texts(range).filter_map(|name| self.scope.find(name)) {
            self.outline.silent(statement, Role::Read, &known.variable);
        }
    }

    /// Returns the locals to which they surely give a value.
    pub(super) fn expressions(&mut self, range: Range<usize>, statement: usize) -> Vec<Local> {
        let mut context = Context { statement, range: range.clone(), locals: Vec::new() };
        self.scan(range, &mut context);
        context.locals
    }

    fn scan(&mut self, range: Range<usize>, context: &mut Context) {
        self.nested(|walk| {
            let mut at = range.start;
            while at < range.end {
                at = walk.piece(at, context).max(at + 1);
            }
        });
    }

    fn piece(&mut self, at: usize, context: &mut Context) -> usize {
        let tokens = self.tokens;
        if let Some(end) = self.lambda(at, context.statement) {
            return end;
        }
        if tokens.holds_code(at) {
            let is_class =
                tokens.before(at) == ")" && !is_one_of("case default", tokens.text(at + 1));
            if is_class && !tokens.is_c_family {
                self.nested(|walk| walk.members(tokens.inside(at), false));
            }
            return tokens.skip(at);
        }
        if is_one_of("sizeof decltype instanceof", tokens.text(at)) {
            return tokens.skip(at + 1);
        }
        if tokens.text(at + 1) == "(" && tokens.is_name(at) {
            self.outline.silent(context.statement, Role::Call, tokens.text(at));
            self.mentions(at..at + 1, context.statement);
            return at + 1;
        }
        // `this.row` and `Game.board` are read as `row` and `board`.
        let is_qualifier = tokens.text(at) == "this" || tokens.is_class(at);
        let name = if is_qualifier && is_one_of(". ->", tokens.text(at + 1)) { at + 2 } else { at };
        let is_part_of_another =
            is_one_of(". :: new struct goto break continue", tokens.before(at))
                || (tokens.before(at) == "->" && tokens.is_c_family);
        let mut named = self.scope.0.iter().rev().filter(|it| it.name == tokens.text(name));
        match named.find(|it| name == at || !matches!(it.home, Home::Function(_))) {
            Some(known) if !is_part_of_another && !is_one_of(":: (", tokens.text(name + 1)) => {
                self.access(at..name + 1, &known.clone(), context)
            }
            _ => at + 1,
        }
    }

    /// If one begins here: the place after it or, if it has no braces, after its parameters.
    fn lambda(&mut self, at: usize, statement: usize) -> Option<usize> {
        let tokens = self.tokens;
        let (list, body) = if tokens.is_c_family {
            let follows_a_value = is_one_of(") ]", tokens.before(at))
                || (tokens.is_name(at.checked_sub(1)?) && tokens.before(at) != "return");
            if tokens.text(at) != "[" || follows_a_value {
                return None;
            }
            (tokens.skip(at), tokens.find(tokens.skip(at), &["{"]))
        } else if (tokens.text(at) == "(" || tokens.is_name(at))
            && tokens.text(tokens.skip(at)) == "->"
        {
            (at, tokens.skip(at) + 1)
        } else {
            return None;
        };
        let parameters = match tokens.text(list) {
            "(" => Declaration::parameters(tokens, list),
            _ => Vec::new(),
        };
        if tokens.text(body) != "{" {
            return Some(body);
        }
        self.nested(|walk| {
            walk.place.parent = statement;
            walk.function_body(at, body, &parameters, tokens.is_c_family, false);
        });
        Some(tokens.skip(body))
    }

    fn links(&self, mut at: usize) -> Vec<Link<'a>> {
        let tokens = self.tokens;
        let mut links = Vec::new();
        loop {
            let is_member =
                tokens.text(at) == "." || (tokens.text(at) == "->" && tokens.is_c_family);
            let name = tokens.text(at + 1);
            let link = if tokens.text(at) == "[" {
                let is_fixed = tokens.text(at + 2) == "]" && !tokens.is_name(at + 1);
                Link {
                    end: tokens.skip(at),
                    inside: tokens.inside(at),
                    has_key: true,
                    part: if is_fixed { name } else { "" },
                }
            } else if is_member
                && tokens.is_name(at + 1)
                && !is_one_of("( new", tokens.text(at + 2))
            {
                Link { end: at + 2, inside: 0..0, has_key: false, part: name }
            } else if is_member
                && (is_one_of(LOOKUPS, name) || is_one_of(QUESTIONS, name))
                && !tokens.defines(name)
            {
                let inside = tokens.inside(at + 2);
                Link {
                    end: inside.end + 1,
                    has_key: is_one_of(LOOKUPS, name) && !inside.is_empty(),
                    inside,
                    part: "",
                }
            } else {
                return links;
            };
            at = link.end;
            links.push(link);
        }
    }

    /// `root` names the variable. Returns the place after all that follows it.
    fn access(&mut self, root: Range<usize>, known: &Known, context: &mut Context) -> usize {
        let tokens = self.tokens;
        let mut links = self.links(root.end);
        let end = links.last().map_or(root.end, |it| it.end);
        let is_unary = |at: usize| tokens.is_c_family && at > 0 && tokens.is_unary(at - 1);
        let is_followed = tokens.before(root.start) == "*"
            && is_unary(root.start)
            && !is_one_of("++ -- . ->", tokens.text(end));
        let start = root.start - usize::from(is_followed);
        links.extend(is_followed.then_some(Link { end, inside: 0..0, has_key: false, part: "" }));
        let role = self.role(start..end, context);
        if let Home::Function(local) = &known.home
            && links.is_empty()
        {
            let may_be_skipped = tokens.has_any(context.range.start..start, "? && | ->");
            let is_sure = role == Role::Update
                || (role == Role::Write && (local.has_value || !may_be_skipped));
            context.locals.extend(is_sure.then(|| local.clone()));
        }

        // Nothing can be put round what Java assigns to, nor round a constant.
        let is_assigned = !tokens.is_c_family && matches!(role, Role::Write | Role::Update);
        let can_log = self.logs_values && !(known.is_constant && links.is_empty());
        let takes_its_address = tokens.before(start) == "&" && is_unary(start);
        let mut wrappers = Vec::new();
        let mut owner = if matches!(known.home, Home::Field) { Owner::This } else { Owner::None };
        let mut keys = Vec::new();
        for depth in 0..=links.len() {
            let link = depth.checked_sub(1).map(|it| &links[it]);
            let role = match links.get(depth) {
                None => role,
                Some(next) if !next.has_key && next.part.is_empty() && !is_followed => Role::Read,
                Some(_) => Role::Through,
            };
            let has_key = can_log && !tokens.is_c_family && link.is_some_and(|it| it.has_key);
            let logged = Expression { is_logged: true, ..Expression::default() };
            let key = if has_key {
                self.outline.expression(context.statement, Role::Key, &logged)
            } else {
                0
            };
            let is_last = depth == links.len();
            let span =
                (if is_last { start } else { root.start })..link.map_or(root.end, |it| it.end);
            let is_logged = can_log && !(is_last && is_assigned);
            let field = if matches!(known.home, Home::Field) { known.name.as_str() } else { "" };
            let (part, text) = (link.map_or(field, |it| it.part), &tokens.source(span.clone()));
            let expression =
                Expression { is_logged, owner, key, variable: &known.variable, part, text };
            let number = self.outline.expression(context.statement, role, &expression);
            let with_value =
                matches!(role, Role::Read | Role::Update | Role::Change) && !takes_its_address;
            let around = self.calls.around_expression(number, with_value);
            wrappers.push((span, if is_logged { around } else { Default::default() }));
            keys.push(key);
            owner = Owner::Expression(number);
        }

        wrappers.iter().rev().for_each(|(span, [before, _])| self.put_before(span.start, before));
        for (depth, (span, [_, after])) in wrappers.iter().enumerate() {
            if let Some(link) = depth.checked_sub(1).map(|it| &links[it]) {
                self.inside_link(link, keys[depth], context);
            }
            self.put_at_end(span.end, after);
        }
        end
    }

    /// `key` is the number of its key, if that is to be logged.
    fn inside_link(&mut self, link: &Link, key: usize, context: &mut Context) {
        let Range { start, end } = link.inside;
        if key == 0 {
            return self.scan(start..end, context);
        }
        let comma = self.tokens.find(start, &[","]);
        let [before, after] = self.calls.around_expression(key, true);
        self.put_before(start, &before);
        self.scan(start..comma, context);
        self.put_at_end(comma, &after);
        self.scan(comma..end, context);
    }

    /// What is done with these tokens.
    fn role(&self, Range { start, end }: Range<usize>, context: &Context) -> Role {
        let tokens = self.tokens;
        let (before, after) = (tokens.before(start), tokens.text(end));
        let shift = tokens
            .texts(end..end + 3)
            .take_while(|&it| it == after && is_one_of("< >", it))
            .count();
        let is_shifted = shift > 1 && tokens.text(end + shift) == "=";
        let is_input =
            tokens.has_any(context.range.clone(), "cin scanf scanf_s") && is_one_of("> &", before);
        let call = tokens.call_around(start, context.range.start);
        if after == "=" || is_input {
            Role::Write
        } else if is_one_of(UPDATES, after)
            || is_shifted
            || (is_one_of("++ --", before) && after != ".")
        {
            Role::Update
        } else if is_one_of(". ->", after) && is_one_of(CHANGING, tokens.text(end + 1)) {
            Role::Change
        } else if is_one_of(". ->", after) && tokens.defines(tokens.text(end + 1)) {
            Role::Through
        } else if call.is_some_and(|open| {
            is_one_of(CHANGING_THE_FIRST, tokens.before(open)) && open + 1 == start
        }) {
            Role::Change
        } else if call.is_some_and(|open| is_one_of(CHANGING_ALL, tokens.before(open)))
            && tokens.is_c_family
        {
            Role::Update
        } else {
            Role::Read
        }
    }
}
