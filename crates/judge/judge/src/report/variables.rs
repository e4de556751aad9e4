//! What was seen of a program's variables, put into sentences.

use gridsim_puzzle::story::Event;
use gridsim_puzzle::{Text, text};
use gridsim_trace::{Agreement, Divergence, Location};
use itertools::Itertools;

use crate::failure::{Failure, Remark};
use crate::problem::Problem;
use crate::report::terminal::harmless;
use crate::report::words::rule_names;

const VARIABLES_NAMED: usize = 5;

pub(crate) fn heading(Divergence { turn, .. }: &Divergence) -> Text {
    match turn {
        0 => Text::fixed(
            "Your program is wrong before the first turn.",
            "첫 턴을 시작하기 전부터 값이 정답과 다릅니다.",
        ),
        _ => text!(
            "Your program first goes wrong in turn {turn}.",
            "{turn}턴에서 처음으로 값이 정답과 달라집니다."
        ),
    }
}

/// The wrong variable, and what should have happened. `rule` is the one to suspect.
pub(crate) fn divergence(
    problem: &Problem,
    divergence: &Divergence,
    rule: Option<&str>,
) -> Vec<Text> {
    let Divergence { meaning, events, .. } = divergence;
    let is_marked = |event: &Event| Some(event.rule) == rule;
    let event_line = |event: &Event| {
        let bullet = if is_marked(event) { '>' } else { '-' };
        let rule = problem.rules.name(event.rule).unwrap_or(Text::fixed(event.rule, event.rule));
        Text::each(|lang| format!("{bullet} {} ({})", event.sentence.get(lang), rule.get(lang)))
    };
    let unmarked =
        rule.filter(|_| !events.iter().any(is_marked)).map(|rule| rule_names(problem, &[rule]));
    let unmarked =
        unmarked.map(|rule| text!("Likely rule: {rule}.", "의심되는 규칙: {rule}.", rule));
    let meaning = Text::each(|lang| harmless(meaning.get(lang)));
    [meaning].into_iter().chain(events.iter().map(event_line)).chain(unmarked).collect()
}

fn place(Location { line, function, text: code }: &Location) -> Text {
    let code = harmless(code);
    match function.as_deref().map(harmless) {
        Some(name) => {
            text!("line {line}, in {name}():  {code}", "{name}() 안의 {line}번째 줄:  {code}")
        }
        None => text!("line {line}:  {code}", "{line}번째 줄:  {code}"),
    }
}

impl Failure {
    /// Where it hangs, and what its variables show where none goes wrong.
    pub(crate) fn remarks(&self) -> Vec<Text> {
        let stuck = self.endless_loop.as_ref().map(place).map(|place| {
            text!("It was still in the loop on {place}", "끝나지 않고 돌던 반복문은 {place}", place)
        });
        stuck.into_iter().chain(self.remark.iter().map(remark)).collect()
    }
}

fn remark(remark: &Remark) -> Text {
    let listed =
        |variables: &[String]| harmless(&variables.iter().take(VARIABLES_NAMED).join(", "));
    match remark {
        Remark::NotWatched(reason) => text!(
            "This rests on outputs alone, not on its variables: {reason}.",
            "변수는 추적하지 못해 출력만으로 판단했습니다. {reason}.",
            reason
        ),
        Remark::Agrees(Agreement::Partial { variables, seen_until: Some(turn) }) => {
            let variables = listed(variables);
            text!(
                "This rests on outputs alone: its variables ({variables}) could be followed only to turn {turn}, and show nothing wrong until then.",
                "출력만으로 판단했습니다. 변수({variables})는 {turn}턴까지만 추적할 수 있었고, 그때까지는 틀린 값이 없습니다."
            )
        }
        Remark::Agrees(Agreement::Partial { variables, .. }) => {
            let variables = listed(variables);
            text!(
                "This rests on outputs alone: the variables that could be followed ({variables}) show nothing wrong.",
                "출력만으로 판단했습니다. 추적할 수 있었던 변수({variables})에서는 틀린 값을 찾지 못했습니다."
            )
        }
        &Remark::Agrees(Agreement::Whole { ref variables, played, turns })
            if turns.is_none_or(|turns| played < turns) =>
        {
            let variables = listed(variables);
            text!(
                "Its state ({variables}) is right for as long as it plays, but it stops in turn {played}, before the game is over.",
                "진행한 데까지는 변수({variables})의 값이 맞지만, 게임이 아직 끝나지 않았는데 {played}턴에서 종료합니다."
            )
        }
        Remark::Agrees(Agreement::Whole { variables, .. }) => {
            let variables = listed(variables);
            text!(
                "Its state ({variables}) is right to the end of the game. Only the output is wrong: look at when it stops, and at what it prints.",
                "변수({variables})의 값은 게임이 끝날 때까지 맞고 출력만 틀립니다. 종료 조건과 출력 부분을 확인하세요."
            )
        }
    }
}
