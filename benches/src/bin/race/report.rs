//! A race's result, as a Markdown table.

use gridsim_benches::machine;
use gridsim_benches::samples::{Samples, rounded};
use gridsim_puzzle::Text;

use crate::words;

/// In a shorter run, starting the process is a tenth of the time or more.
const SHORT_SECONDS: f64 = 0.015;

pub(crate) struct Report {
    pub(crate) problem: &'static str,
    pub(crate) rival: Text,
    pub(crate) games: usize,
    pub(crate) turns: u64,
    pub(crate) seconds: Samples,
}

impl Report {
    pub(crate) fn text(&self) -> Text {
        let Self { problem, rival, games, turns, seconds } = self;
        let (theirs, ours) = (seconds.spread(|theirs, _| theirs), seconds.spread(|_, ours| ours));
        let title = words::title(problem, *games, *turns, &machine::describe());
        let verdict = words::verdict(&seconds.ratio(), seconds.rounds());
        Text::each(|lang| {
            let rows = [self.row("gridsim", ours), self.row(rival.get(lang), theirs)].join("\n");
            let table = format!("{}\n|---|--:|--:|--:|\n{rows}", words::COLUMNS.get(lang));
            let mut text = [title.get(lang), &table, verdict.get(lang)].join("\n\n");
            if ours[1] < SHORT_SECONDS {
                text = format!("{text}\n{}", words::TOO_SHORT.get(lang));
            }
            text
        })
    }

    fn row(&self, name: &str, seconds: [f64; 3]) -> String {
        let cell = |[low, median, high]: [String; 3]| format!("{median} ({low}–{high})");
        let [fastest, median, slowest] = seconds;
        let rate = |count: f64| cell([slowest, median, fastest].map(|time| in_short(count / time)));
        let time = cell(seconds.map(|time| rounded(time * 1e3)));
        format!("| {name} | {time} | {} | {} |", rate(self.games as f64), rate(self.turns as f64))
    }
}

/// As `12.3k` or `456M`.
fn in_short(rate: f64) -> String {
    let units = [(1e9, "G"), (1e6, "M"), (1e3, "k")];
    let (unit, letter) = units.into_iter().find(|&(unit, _)| rate >= unit).unwrap_or((1.0, ""));
    rounded(rate / unit) + letter
}
