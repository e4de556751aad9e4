//! A measured figure, beside the limit that it must keep to.

use std::fmt;

pub(crate) struct Figure {
    text: String,
    holds: bool,
}

impl Figure {
    /// `count` of `all`, which must be `floor` percent or more. A share of nothing fails.
    pub(crate) fn share(name: &str, count: usize, all: usize, floor: usize) -> Self {
        let percent = (100 * count) as f64 / all.max(1) as f64;
        let text = format!("{name}: {count} of {all} ({percent:.1}%; at least {floor}%)");
        Self { text, holds: all > 0 && 100 * count >= floor * all }
    }

    pub(crate) fn at_most(name: &str, value: f64, most: f64) -> Self {
        Self { text: format!("{name}: {value:.2} (at most {most})"), holds: value <= most }
    }

    pub(crate) fn holds(&self) -> bool {
        self.holds
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}  {}", if self.holds { "ok    " } else { "MISSED" }, self.text)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_figure_holds_up_to_its_limit_and_no_further() {
        let shares =
            [(54, 60), (53, 60), (0, 0)].map(|(count, all)| Figure::share("", count, all, 90));
        assert_eq!(shares.map(|it| it.holds()), [true, false, false]);
        let times = [2.0, 2.01, f64::NAN].map(|value| Figure::at_most("", value, 2.0));
        assert_eq!(times.map(|it| it.holds()), [true, false, false]);
    }
}
