//! How often the faulty line is in the report's excerpt.

use anyhow::Result;
use gridsim_judge::{Finding, Verdict, judge};
use itertools::Itertools;

use crate::figure::Figure;
use crate::programs::{LANGUAGES, SourceFile, language_of, wrong_programs};
use crate::stop;

// The floors, in percent.
const FLOOR: usize = 85;
const FLOOR_OF_A_LANGUAGE: usize = 75;

const HELD_OUT: &[&str] = &["excerpt-held-out/slips"];
const TUNING: &[&str] =
    &["excerpt-tuning/slips", "excerpt-tuning-2/slips", "watch-tuning/slips", "tuning", "classes"];

struct Slip {
    language: &'static str,
    is_shown: bool,
    excerpt_lines: usize,
    program_lines: usize,
}

/// Every wrong answer and crash counts, also one with no excerpt. Of the held-out slips only the totals
/// are printed, so that nothing is tuned to them.
pub(crate) fn measure(tuning: bool) -> Result<Vec<Figure>> {
    let mut slips = Vec::new();
    for (problem, wrong) in
        if tuning { TUNING } else { HELD_OUT }.iter().flat_map(|it| wrong_programs(it))
    {
        let text = wrong.text();
        let source = SourceFile::new(&wrong.base, &text)?;
        let report =
            judge(problem, || source.build(Default::default()), &Default::default(), |_| {})?;
        stop::check()?;
        if ![Verdict::WrongAnswer, Verdict::RuntimeError].contains(&report.verdict()) {
            println!("One slip does not count, as its verdict is {:?}.", report.verdict());
            continue;
        }
        let shown =
            report.excerpt().into_iter().flat_map(|it| &it.lines).map(|it| it.line).collect_vec();
        let faulty = wrong.faulty_lines();
        let is_shown = faulty.iter().any(|line| shown.contains(line));
        if tuning {
            let finding = report.finding().map_or("", Finding::id);
            println!(
                "{}/{}: {is_shown}, {finding}, {faulty:?} in {shown:?}",
                problem.name, wrong.name
            );
        }
        let program_lines = text.lines().filter(|line| !line.trim().is_empty()).count();
        slips.push(Slip {
            language: language_of(&wrong.base),
            is_shown,
            excerpt_lines: shown.len(),
            program_lines,
        });
    }

    let with_excerpts = slips.iter().filter(|it| it.excerpt_lines > 0).collect_vec();
    let mean = |lines: fn(&Slip) -> usize| {
        with_excerpts.iter().map(|it| lines(it)).sum::<usize>() as f64 / with_excerpts.len() as f64
    };
    println!(
        "{} of {} have an excerpt, of {:.1} lines on average. Their programs have {:.1} that are not blank.",
        with_excerpts.len(),
        slips.len(),
        mean(|it| it.excerpt_lines),
        mean(|it| it.program_lines)
    );
    let share = |name: &str, language: Option<&str>, floor| {
        let those =
            slips.iter().filter(|it| language.is_none_or(|language| it.language == language));
        Figure::share(name, those.clone().filter(|it| it.is_shown).count(), those.count(), floor)
    };
    let by_language = LANGUAGES.map(|it| share(it, Some(it), FLOOR_OF_A_LANGUAGE));
    Ok([share("The faulty line is in the excerpt", None, FLOOR)]
        .into_iter()
        .chain(by_language)
        .collect())
}
