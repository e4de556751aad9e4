//! A judgement of a Python source, in both languages, so that a switch needs no second one.

use gridsim_judge::{Finding, Options, Problem, Progress, Report};
use gridsim_puzzle::{Lang, Text};
use gridsim_runner::Error;
use serde_json::{Value, json};

use crate::python::{Interpreter, Python};
use crate::{link, problems};

pub(crate) fn judge(problem: &'static Problem, source: &str, interpreter: &Interpreter) -> Value {
    let report = match report(problem, source, interpreter) {
        Ok(report) => report,
        Err(error) => return json!({ "error": both(|lang| error.message(lang).to_owned()) }),
    };
    let other = match report.finding() {
        Some(Finding::WrongProblem { name, .. }) => Some(name),
        _ => None,
    };
    let excerpt = report.excerpt().into_iter().flat_map(|it| &it.lines);
    json!({
        "page": both(|lang| report.to_html(lang)),
        "json": both(|lang| report.to_json(lang)),
        "link": report.game().and_then(link::pack),
        "line": report.line_in_question(),
        "excerpt": excerpt.map(|it| it.line).collect::<Vec<_>>(),
        "otherProblem": other,
    })
}

fn report(
    problem: &'static Problem,
    source: &str,
    interpreter: &Interpreter,
) -> Result<Report, Error> {
    let other_problems = problems::ALL.iter().map(|it| it.for_the_judge).collect();
    let options = Options { other_problems, ..Options::default() };
    gridsim_judge::judge(
        problem,
        || Python::build(source, interpreter),
        &options,
        |progress| {
            let words = |text: &Text| both(|lang| text.get(lang).to_owned());
            let news = match progress {
                Progress::Stage(name, runs) => json!({ "stage": words(name), "runs": runs }),
                Progress::Ran => json!({ "ran": true }),
                Progress::Found(example) => json!({ "found": example.verdict.id() }),
            };
            interpreter.tell(&news.to_string());
        },
    )
}

fn both(write: impl Fn(Lang) -> String) -> Value {
    json!({ "en": write(Lang::En), "ko": write(Lang::Ko) })
}
