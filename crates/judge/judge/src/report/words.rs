//! Every sentence of a report.

use std::ffi::OsStr;
use std::time::Duration;

use grid_core::Dir8;
use gridsim_puzzle::judging::ContestLimits;
use gridsim_puzzle::{Text, printable, text};
use gridsim_runner::Limits;
use gridsim_trace::SharedList;
use itertools::Itertools;

use crate::finding::{Contrast, Slowness, Threshold};
use crate::problem::{Mistake, Problem};
use crate::runs::harness::Peak;
use crate::tally::Tally;
use crate::verdict::Verdict;

pub(crate) static EXPECTED: Text = Text::fixed("Expected:", "정답:");
pub(crate) static GOT: Text = Text::fixed("Got:", "내 출력:");
pub(crate) static ANOTHER_RUN: Text = Text::fixed("Another run:", "다시 실행:");
pub(crate) static NOTHING: Text = Text::fixed("(nothing)", "(없음)");
pub(crate) static STDERR: Text = Text::fixed("Standard error:", "에러 메시지:");
pub(crate) static WARNINGS: Text = Text::fixed("The compiler warns:", "컴파일러 경고:");
pub(crate) static REPLAY: Text = Text::fixed("Replay:", "리플레이:");
pub(crate) static RERUN: Text = Text::fixed("Rerun:", "다시 채점:");
pub(crate) static THEN_PASTE: Text = Text::fixed("then paste the game", "실행 후 반례 붙여넣기");
pub(crate) static FIRST_GAME: Text = Text::fixed("A game that fails:", "반례:");
pub(crate) static LOOKING_FURTHER: Text = Text::fixed(
    "- looking for the cause (Ctrl-C keeps what is found)",
    "- 원인을 찾는 중입니다(Ctrl-C로 멈춰도 반례는 남습니다)",
);

pub(crate) const TAKES_BATCHES: Text = Text::fixed(
    "It takes the batch form (T, #t answer), so it also got several games at once.",
    "T를 입력받고 '#t 답'을 출력하는 형식이라, 테스트 케이스 여러 개를 한 번에 넣어서도 채점했습니다.",
);
pub(crate) const DEBUG_PRINTS: Text = Text::fixed(
    "The right answer is there, but so is other output. Print the answer once, and remove any debug prints or send them to standard error.",
    "답은 맞지만 다른 출력이 섞여 있습니다. 답은 한 번만 출력하고, 디버그 출력은 지우거나 stderr로 보내세요.",
);
pub(crate) const WRONG_LAYOUT: Text = Text::fixed(
    "The numbers are right, but not their layout. Compare the spaces, line ends and any #t label with the expected output.",
    "숫자는 맞지만 출력 형식이 다릅니다. 공백, 줄바꿈, #t 번호를 정답과 비교해 보세요.",
);
pub(crate) const ALSO_LAYOUT: Text = Text::fixed(
    "The layout is wrong too: compare the spaces and any #t label.",
    "출력 형식도 다릅니다. 공백과 #t 번호를 정답과 비교해 보세요.",
);
pub(crate) const ALSO_PRINTS_BEFORE: Text = Text::fixed(
    "It has debug prints too, which must go. It was judged by its last line.",
    "디버그 출력도 지워야 합니다. 여기서는 마지막 줄만 보고 채점했습니다.",
);
pub(crate) const ALSO_PRINTS_AFTER: Text = Text::fixed(
    "It prints more after the answer too. It was judged by its first line.",
    "답 뒤에 나오는 출력도 지워야 합니다. 여기서는 첫 줄만 보고 채점했습니다.",
);
pub(crate) const EXTRA_OUTPUT: Text = Text::fixed(
    "It also prints more than an answer. If those are debug prints, remove them.",
    "답 외에 다른 출력도 있습니다. 디버그 출력이라면 지우세요.",
);
pub(crate) const LEFT_OVER_STATE: Text = Text::fixed(
    "Your program gets each of these games right alone, but not one after the other. Most likely some state is left over: reset every board, list and score at the start of each game.",
    "하나씩 넣으면 맞는데 이어서 넣으면 틀립니다. 초기화를 빠뜨렸을 가능성이 큽니다. 테스트 케이스마다 배열, 리스트, 점수를 모두 초기화하세요.",
);
pub(crate) const UNSTEADY: Text = Text::fixed(
    "The same game gives different outputs from one run to the next. Look for a variable that is never set, an index out of range, or a use of chance or time.",
    "같은 입력인데 실행할 때마다 결과가 달라집니다. 초기화하지 않은 변수, 배열 범위를 벗어난 접근, 난수나 시간을 쓰는 곳이 있는지 확인하세요.",
);
pub(crate) const STOPPED_EARLY: Text =
    Text::fixed("Interrupted before the cause was found.", "원인을 찾기 전에 중단했습니다.");

pub(crate) const LINE_OF_MESSAGE: Text =
    Text::fixed("The message points at the marked line.", "메시지가 가리키는 줄을 표시했습니다.");
pub(crate) const LINE_OF_LOOP: Text =
    Text::fixed("The marked loop was still running.", "끝나지 않고 돌던 반복문을 표시했습니다.");
pub(crate) const LINE_OF_WRITE: Text = Text::fixed(
    "The marked line last wrote the wrong variable. The slip itself may be elsewhere.",
    "값이 틀린 변수를 마지막으로 갱신한 줄을 표시했습니다. 실수는 다른 줄에 있을 수도 있습니다.",
);

pub(crate) fn verdict(verdict: Verdict) -> Text {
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

fn seconds(time: Duration) -> f64 {
    (time.as_secs_f64() * 1000.0).ceil() / 1000.0
}

fn mebibytes(bytes: u64) -> f64 {
    (bytes as f64 / f64::from(1 << 20) * 1000.0).round() / 1000.0
}

/// The limit that was met, and the flag that sets it.
pub(crate) fn limit(verdict: Verdict, limits: &Limits) -> Option<(Text, &'static str)> {
    let seconds = seconds(limits.time);
    let memory = mebibytes(limits.memory);
    let output = mebibytes(limits.output);
    Some(match verdict {
        Verdict::TimeLimit => (
            text!("It ran for more than {seconds} s", "{seconds}초 안에 끝나지 않았습니다"),
            "--time-limit",
        ),
        Verdict::MemoryLimit => (
            text!("It wanted more than {memory} MiB", "메모리를 {memory} MiB 넘게 쓰려고 했습니다"),
            "--memory-limit",
        ),
        Verdict::OutputLimit => (
            text!("It wrote more than {output} MiB", "{output} MiB 넘게 출력했습니다"),
            "--output-limit",
        ),
        _ => return None,
    })
}

pub(crate) fn with_flag((clause, flag): (Text, &str)) -> Text {
    text!("{clause} ({flag}).", "{clause}({flag}).", clause)
}

pub(crate) fn without_flag((clause, _): (Text, &str)) -> Text {
    text!("{clause}.", "{clause}.", clause)
}

pub(crate) fn at_game(number: usize) -> Text {
    text!("on game {number}", "({number}번째 테스트 케이스)")
}

pub(crate) fn all_right(games: usize) -> Text {
    let noun = if games == 1 { "game" } else { "games" };
    text!("on {games} {noun}", "(테스트 케이스 {games}개)")
}

pub(crate) fn peak(Peak { time, memory }: Peak, contest: Option<ContestLimits>) -> Text {
    let time = seconds(time);
    let memory = memory.map(mebibytes).map_or(Text::fixed("", ""), |memory| {
        text!(" Peak memory: {memory:.1} MiB.", " 최대 메모리: {memory:.1} MiB.")
    });
    let contest = contest.map_or(Text::fixed("", ""), |limits| {
        let time = seconds(limits.time);
        let memory = mebibytes(limits.memory);
        text!(
            " The contest allows {time} s and {memory} MB.",
            " 대회 제한은 {time}초, {memory} MB입니다."
        )
    });
    text!(
        "Slowest run: {time} s.{memory}{contest}",
        "최대 실행 시간: {time}초.{memory}{contest}",
        memory,
        contest
    )
}

pub(crate) fn covered(rules: &Text, situations: usize, all: usize) -> Text {
    text!(
        "The answers depended on {situations} of {all} known situations, in these rules: {rules}.",
        "틀리기 쉬운 상황 {all}가지 중 {situations}가지를 확인했습니다. 확인한 규칙: {rules}.",
        rules
    )
}

pub(crate) fn not_covered(rules: &Text) -> Text {
    text!("Not covered: {rules}.", "확인하지 못한 규칙: {rules}.", rules)
}

pub(crate) fn caveat(caveat: &Text) -> Text {
    text!("Note: {caveat}", "주의: {caveat}", caveat)
}

pub(crate) fn title_of_the_game(is_shrunk: bool, first_wrong_turn: Option<u32>) -> Text {
    let title = match is_shrunk {
        true => Text::fixed("Smallest failing game found", "찾은 반례 중 가장 작은 것"),
        false => Text::fixed("The game that fails", "반례"),
    };
    match first_wrong_turn {
        Some(turn) => text!(
            "{title} (output first wrong in turn {turn}):",
            "{title}({turn}턴에서 처음 출력이 달라짐):",
            title
        ),
        None => text!("{title}:", "{title}:", title),
    }
}

pub(crate) fn shared_list(SharedList { owner, places: [one, other], line }: &SharedList) -> Text {
    let owner = printable(owner);
    text!(
        "The items of {owner} are one list: [{one}] and [{other}] were seen to be the same object, so line {line} changes both. Repeating a list, as `[[]] * n` does, copies nothing: make a new one for each.",
        "{owner}의 원소들이 사실은 하나의 리스트입니다. {one}번과 {other}번 원소가 같은 객체여서 {line}번째 줄에서 하나를 바꾸면 둘 다 바뀝니다. `[[]] * n`처럼 곱하면 리스트가 복사되지 않으니 원소마다 새로 만드세요."
    )
}

pub(crate) fn game_too_long(lines: usize, saved_in: Option<&OsStr>) -> Text {
    match saved_in.map(|path| printable(&path.to_string_lossy())) {
        Some(path) => text!(
            "... (all {lines} lines are in {path})",
            "... (전체 {lines}줄은 {path} 파일에 있습니다)"
        ),
        None => text!("... ({lines} lines in all)", "... (모두 {lines}줄)"),
    }
}

/// Rules as a list. In Korean each has its name, and its id as a replay shows it.
pub(crate) fn rule_names(problem: &Problem, ids: &[&str]) -> Text {
    let name = |id: &str, lang| match problem.rules.name(id) {
        Some(name) if name.get(lang) != id => format!("{}({id})", name.get(lang)),
        _ => id.to_owned(),
    };
    Text::each(|lang| ids.iter().map(|id| name(id, lang)).join(", "))
}

pub(crate) fn rule(name: &Text, text: &Text) -> Text {
    text!("Rule {name}: {text}", "{name} 규칙: {text}", name, text)
}

pub(crate) fn mistake(&Mistake { id, .. }: &Mistake, games: usize) -> Text {
    text!(
        "Known mistake: {id}. It gives your program's very output on all {games} games tried.",
        "흔한 실수({id})입니다. 테스트 케이스 {games}개 모두에서 내 출력이 이 실수를 했을 때의 출력과 같습니다."
    )
}

fn way_name(way: Dir8) -> Text {
    match way {
        Dir8::Up => Text::fixed("up", "위쪽"),
        Dir8::UpRight => Text::fixed("up and right", "오른쪽 위"),
        Dir8::Right => Text::fixed("right", "오른쪽"),
        Dir8::DownRight => Text::fixed("down and right", "오른쪽 아래"),
        Dir8::Down => Text::fixed("down", "아래쪽"),
        Dir8::DownLeft => Text::fixed("down and left", "왼쪽 아래"),
        Dir8::Left => Text::fixed("left", "왼쪽"),
        Dir8::UpLeft => Text::fixed("up and left", "왼쪽 위"),
    }
}

pub(crate) fn likely(rule: &Text, contrast: &Contrast) -> Text {
    let clause = &contrast.situation.clause;
    let way = contrast
        .way
        .map(way_name)
        .map_or(Text::fixed("", ""), |way| text!(" (direction: {way})", "(방향: {way})", way));
    let failed = contrast.with.failed;
    let games = contrast.with.games();
    let others = contrast.without.games();
    let of_others = match contrast.without.failed {
        0 => text!("0 of {others} others", "나머지 {others}개는 모두 맞았습니다"),
        failed => text!(
            "{failed} of {others} others",
            "나머지 {others}개 중에서는 {failed}개를 틀렸습니다"
        ),
    };
    text!(
        "Likely rule: {rule}. Your program fails {failed} of {games} games in which {clause}{way}, and {of_others}.",
        "의심되는 규칙: {rule}. {clause} 테스트 케이스{way} {games}개 중 {failed}개를 틀렸고, {of_others}.",
        rule,
        clause,
        way,
        of_others
    )
}

pub(crate) fn next_suspects(rules: &Text) -> Text {
    text!("If not that: {rules}.", "그다음으로 의심되는 규칙: {rules}.", rules)
}

pub(crate) fn unclear(tally: Tally, rules: Option<&Text>) -> Text {
    let failed = tally.failed;
    let games = tally.games();
    let leads = rules.map_or(Text::fixed("", ""), |rules| {
        text!(" The first places to look: {rules}.", " 먼저 살펴볼 규칙: {rules}.", rules)
    });
    text!(
        "No single rule stands out. Your program fails {failed} of the {games} games tried.{leads}",
        "원인을 규칙 하나로 좁히지 못했습니다. 테스트 케이스 {games}개 중 {failed}개를 틀렸습니다.{leads}",
        leads
    )
}

pub(crate) fn always_fails(Tally { failed, .. }: Tally) -> Text {
    text!(
        "Your program fails all {failed} games tried, so they point to no rule. Check first how it reads the input and prints the answer.",
        "테스트 케이스 {failed}개를 모두 틀려서 어느 규칙 때문인지 알 수 없습니다. 입력을 읽는 부분과 답을 출력하는 부분부터 확인하세요."
    )
}

pub(crate) fn always_crashes(Tally { failed, .. }: Tally) -> Text {
    text!(
        "It fails on all {failed} games tried, whatever happens in them.",
        "입력과 상관없이 테스트 케이스 {failed}개 모두에서 실패합니다."
    )
}

pub(crate) fn too_large(threshold: &Threshold) -> Text {
    let Threshold { dimension, least_failing, large, smaller } = threshold;
    let failed = large.failed;
    let games = large.games();
    text!(
        "Only large games fail: {failed} of {games} with {dimension} = {least_failing} or more, and none of {smaller} smaller ones.",
        "큰 입력에서만 틀립니다. {dimension} 값이 {least_failing} 이상인 테스트 케이스 {games}개 중 {failed}개를 틀렸고, 그보다 작은 {smaller}개는 모두 맞았습니다."
    )
}

pub(crate) fn small_array(Threshold { dimension, least_failing, .. }: &Threshold) -> Text {
    text!(
        "Most likely an array is too small for {dimension} = {least_failing}.",
        "{dimension} = {least_failing}일 때 배열 크기가 모자랄 가능성이 큽니다."
    )
}

pub(crate) fn too_slow(slowness: &Slowness, dimensions: &[(&str, usize)], limit: Duration) -> Text {
    let listed =
        |all: &[(&str, usize)]| all.iter().map(|(name, it)| format!("{name}={it}")).join(", ");
    let size = listed(dimensions);
    let times = slowness.ran_for.as_secs_f64() / limit.as_secs_f64();
    let time = slowness.ran_for.as_secs_f64();
    let limit = seconds(limit);
    let took = match slowness.was_right.is_some() {
        true => text!(
            "Too slow: at {size} it takes {time:.2} s, {times:.1} times the limit of {limit} s.",
            "너무 느립니다. {size}일 때 {time:.2}초가 걸립니다. 시간 제한({limit}초)의 {times:.1}배입니다."
        ),
        false => text!(
            "Too slow, or stuck: at {size} it was still running after {time:.2} s. The limit is {limit} s.",
            "너무 느리거나 무한 루프입니다. {size}일 때 {time:.2}초가 지나도 끝나지 않았습니다(제한 {limit}초)."
        ),
    };
    let in_time = match &slowness.slowest_in_time {
        Some((dimensions, time)) => {
            let size = listed(dimensions);
            let time = time.as_secs_f64();
            text!(
                "The slowest game that it finished in time had {size}, and took {time:.2} s.",
                "시간 안에 끝난 것 중에서는 {size}일 때가 {time:.2}초로 가장 오래 걸렸습니다."
            )
        }
        None if slowness.in_time.failed > 0 => return took,
        None => Text::fixed(
            "Not even the smallest games finish in time.",
            "가장 작은 입력도 시간 안에 끝나지 않습니다.",
        ),
    };
    text!("{took} {in_time}", "{took} {in_time}", took, in_time)
}

/// `None` if it has finished no game.
pub(crate) fn where_it_finished(slowness: &Slowness) -> Option<Text> {
    let Slowness { was_right, in_time, .. } = *slowness;
    let games = in_time.games() + usize::from(was_right.is_some());
    let wrong = in_time.failed + usize::from(was_right == Some(false));
    match wrong {
        _ if games == 0 => None,
        0 => Some(text!(
            "Its answers were right wherever it finished (games: {games}).",
            "끝까지 실행된 입력 {games}개에서는 답이 모두 맞았습니다."
        )),
        _ => Some(text!(
            "It is wrong too: it failed {wrong} of the games that it finished (games: {games}).",
            "오답도 있습니다. 끝까지 실행된 입력 {games}개 중 {wrong}개는 틀렸습니다."
        )),
    }
}

pub(crate) fn wrong_problem(name: &str) -> Text {
    text!(
        "This looks like a solution to {name}: it gets games of that problem right. Judge it as that problem.",
        "{name} 문제의 풀이로 보입니다. 그 문제의 입력을 넣으면 정답이 나옵니다. 그 문제로 채점하세요."
    )
}
