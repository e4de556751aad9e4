//! A judgement of a Python source, in both languages, so that a switch needs no second one.

use gridsim_judge::inquiry::{Brief, inquire};
use gridsim_judge::script::{Script, line_in_question};
use gridsim_judge::{Error, Failure, Progress, Report};
use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::{Lang, Text};
use gridsim_replay::Replayable;
use serde_json::{Value, json};

use crate::python::{Interpreter, Python};
use crate::{link, problems};

pub(crate) fn judge<G: Judgeable + Replayable>(source: &str, interpreter: &Interpreter) -> Value {
    let report = match report::<G>(source, interpreter) {
        Ok(report) => report,
        Err(error) => return json!({ "error": both(|lang| error.message(lang).to_owned()) }),
    };
    let other = match report.failure() {
        Some(Failure::WrongProblem { name, .. }) => Some(name),
        _ => None,
    };
    json!({
        "page": both(|lang| report.to_html(lang)),
        "json": both(|lang| report.to_json(lang)),
        "link": report.game().and_then(link::pack),
        "line": line_in_question(&report),
        "otherProblem": other,
    })
}

fn report<G: Judgeable>(source: &str, interpreter: &Interpreter) -> Result<Report<G>, Error> {
    let script = Script::new("solution.py", source);
    let listing = script.listing();
    if let Some(complaint) = interpreter.compile(&listing.name, &listing.text) {
        return Ok(Report::not_built(complaint, Some(listing.clone())));
    }
    let mut brief = Brief::default();
    brief.other_problems = problems::ALL.iter().map(|problem| problem.as_other).collect();
    inquire(&mut Python { script, interpreter }, &brief, |progress| {
        let words = |text: &Text| both(|lang| text.get(lang).to_owned());
        let news = match progress {
            Progress::Stage(name, runs) => json!({ "stage": words(name), "runs": runs }),
            Progress::Ran => json!({ "ran": true }),
            Progress::Found(_) => json!({ "found": true }),
            _ => return,
        };
        interpreter.tell(&news.to_string());
    })
}

fn both(write: impl Fn(Lang) -> String) -> Value {
    json!({ "en": write(Lang::En), "ko": write(Lang::Ko) })
}
