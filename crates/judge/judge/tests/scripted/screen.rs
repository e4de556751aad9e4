//! What a terminal shows of a report.

use gridsim_judge::{Invocation, Report};
use gridsim_puzzle::Lang;

/// A terminal of 80 by 24 ends on the verdict, the game and both outputs, in either language.
pub(crate) fn assert_fits_the_last_screen(report: &Report) {
    let invocation =
        Invocation { program: "gridsim".into(), arguments: Vec::new(), saved_game: None };
    let example = report.counterexample().unwrap();
    for (lang, verdict) in [(Lang::En, "Wrong answer"), (Lang::Ko, "틀렸습니다")] {
        let text = report.to_text(lang, Some(&invocation));
        let lines: Vec<_> = text.lines().collect();
        let screen = lines[lines.len().saturating_sub(23)..].join("\n") + "\n";
        for part in [verdict, &example.input, &example.expected, &example.got] {
            assert!(screen.contains(part), "{part} is not in\n{screen}");
        }
        assert!(lines.iter().all(|line| textwrap::core::display_width(line) <= 80), "{text}");
    }
}
