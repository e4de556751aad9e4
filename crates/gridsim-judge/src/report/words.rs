//! Every sentence of a report.

use grid_core::Dir8;
use gridsim_puzzle::judging::{Mistake, Situation};
use gridsim_puzzle::{Lang, Puzzle, Text, text};

use crate::Verdict;
use crate::diagnosis::Suspect;
use crate::program::Limits;

pub(super) static EXPECTED: Text = Text::fixed("Expected:", "정답:");
pub(super) static GOT: Text = Text::fixed("Got:", "출력:");
pub(super) static NOTHING: Text = Text::fixed("(nothing)", "(없음)");
pub(super) static STDERR: Text = Text::fixed("Standard error:", "표준 오류:");
pub(super) static REPLAY: Text = Text::fixed("Replay:", "다시 보기:");
pub(super) static RERUN: Text = Text::fixed("Rerun:", "다시 채점:");
pub(super) static THEN_PASTE: Text =
    Text::fixed("then paste the game", "실행한 뒤 위 게임을 붙여 넣으세요");
pub(super) static GAME_TOO_LONG: Text = Text::fixed(
    "(too long to show: --save DIR keeps it)",
    "(너무 길어 생략합니다. --save DIR로 저장할 수 있습니다)",
);

pub(super) const TAKES_BATCHES: Text = Text::fixed(
    "It takes the batch form (T, #t answer), so it also got several games at once.",
    "여러 게임을 받는 형식(T, #t 답)이어서 한 번에 여러 게임도 넣어 보았습니다.",
);
pub(super) const DEBUG_PRINTS: Text = Text::fixed(
    "The right answer is there, but so is other output. Remove the debug prints, or send them to standard error.",
    "정답은 맞게 나오지만 다른 출력이 섞여 있습니다. 디버그 출력을 지우거나 표준 오류로 보내세요.",
);
pub(super) const WRONG_LAYOUT: Text = Text::fixed(
    "The numbers are right, but not their layout. Compare the spaces, and any #t label, with the expected output.",
    "숫자는 맞지만 출력 형식이 다릅니다. 공백과 #t 표시를 정답과 비교해 보세요.",
);
pub(super) const EXTRA_OUTPUT: Text = Text::fixed(
    "Your program also prints more than an answer. If those are debug prints, remove them and judge again.",
    "프로그램이 답보다 많은 내용을 출력합니다. 디버그 출력이라면 지우고 다시 채점하세요.",
);
pub(super) const LEFT_OVER_STATE: Text = Text::fixed(
    "Your program gets each of these games right alone, but not one after the other. Most likely some state is left over: reset every board, list and score at the start of each game.",
    "이 게임들을 하나씩 주면 맞지만 이어서 주면 틀립니다. 앞 게임의 상태가 남아 있을 가능성이 큽니다. 게임을 시작할 때마다 격자, 목록, 점수를 모두 초기화하세요.",
);

pub(super) fn verdict(verdict: Verdict) -> Text {
    match verdict {
        Verdict::Accepted => Text::fixed("Accepted", "맞았습니다"),
        Verdict::WrongAnswer => Text::fixed("Wrong answer", "틀렸습니다"),
        Verdict::RuntimeError => Text::fixed("Runtime error", "런타임 에러"),
        Verdict::TimeLimit => Text::fixed("Time limit exceeded", "시간 초과"),
        Verdict::MemoryLimit => Text::fixed("Memory limit exceeded", "메모리 초과"),
        Verdict::OutputLimit => Text::fixed("Output limit exceeded", "출력 초과"),
        Verdict::CompileError => Text::fixed("Compile error", "컴파일 에러"),
    }
}

pub(super) fn limit(verdict: Verdict, limits: &Limits) -> Option<Text> {
    let mebibytes = |bytes: u64| (bytes as f64 / f64::from(1 << 20) * 1000.0).round() / 1000.0;
    let (seconds, memory, output) =
        (limits.time.as_secs_f64(), mebibytes(limits.memory), mebibytes(limits.output));
    Some(match verdict {
        Verdict::TimeLimit => text!(
            "It ran for more than {seconds} s (--time-limit).",
            "{seconds}초 안에 끝나지 않았습니다(--time-limit)."
        ),
        Verdict::MemoryLimit => text!(
            "It wanted more than {memory} MiB (--memory-limit).",
            "메모리를 {memory} MiB 넘게 쓰려고 했습니다(--memory-limit)."
        ),
        Verdict::OutputLimit => text!(
            "It wrote more than {output} MiB (--output-limit).",
            "{output} MiB 넘게 출력했습니다(--output-limit)."
        ),
        _ => return None,
    })
}

pub(super) fn at_game(number: usize) -> Text {
    text!("on game {number}", "({number}번째 게임)")
}

pub(super) fn all_right(games: usize) -> Text {
    let noun = if games == 1 { "game" } else { "games" };
    text!("on {games} {noun}", "(게임 {games}개)")
}

pub(super) fn covered(rules: &[&str], situations: usize, all: usize) -> Text {
    let rules = rules.join(", ");
    text!(
        "That brought {situations} of {all} known situations into play, in these rules: {rules}.",
        "알려진 상황 {all}가지 중 {situations}가지를 시험했습니다. 다룬 규칙: {rules}."
    )
}

pub(super) fn not_covered(rules: &[&str]) -> Text {
    let rules = rules.join(", ");
    text!("Not covered: {rules}.", "다루지 못한 규칙: {rules}.")
}

pub(super) fn smallest_game(first_wrong_turn: Option<u32>) -> Text {
    match first_wrong_turn {
        Some(turn) => text!(
            "Smallest failing game found (first wrong in turn {turn}):",
            "찾은 가장 작은 반례({turn}턴에서 처음 틀립니다):"
        ),
        None => Text::fixed("Smallest failing game found:", "찾은 가장 작은 반례:"),
    }
}

pub(super) fn rule(id: &str, text: &Text) -> Text {
    text!("Rule {id}: {text}", "규칙 {id}: {text}", text)
}

pub(super) fn mistake<G: Puzzle>(&Mistake { id, .. }: &Mistake<G>, games: usize) -> Text {
    text!(
        "Known mistake: {id}. It gives your program's very output on all {games} games tried.",
        "알려진 실수: {id}. 시험한 게임 {games}개 모두에서 이 실수를 한 풀이와 출력이 같습니다."
    )
}

pub(super) fn situation(Situation { clause, .. }: &Situation, way: Option<Dir8>) -> Text {
    let way = match way {
        None => return clause.clone(),
        Some(Dir8::Up) => Text::fixed("up", "위"),
        Some(Dir8::UpRight) => Text::fixed("up and right", "오른쪽 위"),
        Some(Dir8::Right) => Text::fixed("right", "오른쪽"),
        Some(Dir8::DownRight) => Text::fixed("down and right", "오른쪽 아래"),
        Some(Dir8::Down) => Text::fixed("down", "아래"),
        Some(Dir8::DownLeft) => Text::fixed("down and left", "왼쪽 아래"),
        Some(Dir8::Left) => Text::fixed("left", "왼쪽"),
        Some(Dir8::UpLeft) => Text::fixed("up and left", "왼쪽 위"),
    };
    text!("{clause} (direction: {way})", "{clause}(방향: {way})", clause, way)
}

fn evidence(situation: &Text, Suspect { with, without, .. }: &Suspect) -> Text {
    let (failed, games, other_failed, others) =
        (with.failed, with.games(), without.failed, without.games());
    let of_others = match other_failed {
        0 => format!("{others}개는 모두 맞았습니다"),
        _ => format!("{others}개 중에서는 {other_failed}개를 틀렸습니다"),
    };
    let (en, ko) = (situation.get(Lang::En), situation.get(Lang::Ko));
    Text::new(
        format!(
            "Your program fails {failed} of {games} games in which {en}, and {other_failed} of {others} others."
        ),
        format!("{ko} 게임 {games}개 중 {failed}개를 틀렸고, 그렇지 않은 게임 {of_others}."),
    )
}

pub(super) fn likely(rule: &str, situation: &Text, suspect: &Suspect) -> Text {
    let evidence = evidence(situation, suspect);
    text!("Likely rule: {rule}. {evidence}", "의심되는 규칙: {rule}. {evidence}", evidence)
}

pub(super) fn too_large(situation: &Text, suspect: &Suspect) -> Text {
    let evidence = evidence(situation, suspect);
    text!(
        "Only the largest games fail. {evidence} Check the sizes of its arrays; in C and C++, --sanitize names the line.",
        "가장 큰 게임에서만 틀립니다. {evidence} 배열 크기를 확인하세요. C와 C++은 --sanitize를 붙이면 어느 줄인지 나옵니다.",
        evidence
    )
}

pub(super) fn next_suspects(rules: &[&str]) -> Option<Text> {
    let list = rules.join(", ");
    (!rules.is_empty()).then(|| text!("If not that: {list}.", "그다음 후보: {list}."))
}

pub(super) fn unclear(failed: usize, games: usize) -> Text {
    text!(
        "No single rule stands out. Your program fails {failed} of the {games} games tried.",
        "두드러지는 규칙이 없습니다. 시험한 게임 {games}개 중 {failed}개에서 틀렸습니다."
    )
}

pub(super) fn weak_suspects(rules: &[&str]) -> Option<Text> {
    let list = rules.join(", ");
    (!rules.is_empty())
        .then(|| text!("The first places to look: {list}.", "먼저 살펴볼 규칙: {list}."))
}
