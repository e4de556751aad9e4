//! What the page says.

use std::collections::BTreeMap;
use std::num::NonZeroU32;

use gridsim_puzzle::{Lang, Text, text};

/// The template's slots.
static LABELS: &[(&str, Text)] = &[
    ("board", Text::fixed("The board", "격자")),
    ("time", Text::fixed("Turn", "턴")),
    ("previous-turn", Text::fixed("Previous turn", "이전 턴")),
    ("next-turn", Text::fixed("Next turn", "다음 턴")),
    ("previous-event", Text::fixed("Previous event", "이전 이벤트")),
    ("next-event", Text::fixed("Next event", "다음 이벤트")),
    ("turn", Text::fixed("Turn", "턴")),
    ("event", Text::fixed("Event", "이벤트")),
    ("events", Text::fixed("Events", "이벤트")),
    ("speed", Text::fixed("Speed", "속도")),
    ("theme", Text::fixed("Light / dark", "밝게 / 어둡게")),
    ("short-link", Text::fixed("Link", "링크")),
    ("link", Text::fixed("Link to this moment", "이 장면의 링크")),
    ("filter", Text::fixed("Filter by rule", "규칙별로 보기")),
    ("all-rules", Text::fixed("This turn, all rules", "이번 턴의 모든 규칙")),
    ("turn-number", Text::fixed("Go to turn", "이동할 턴")),
    ("programBoard", Text::fixed("Your program's board", "내 프로그램의 격자")),
    ("back", Text::fixed("Back to the finding", "문제의 장면으로")),
    ("answer", Text::fixed("Final answer", "최종 답")),
    (
        "keys",
        Text::fixed(
            "Keys: ← → turn · ↑ ↓ event · Space play · Home, End · Z zoom",
            "단축키: ← → 턴 · ↑ ↓ 이벤트 · Space 재생 · Home, End · Z 확대",
        ),
    ),
    (
        "loading",
        Text::fixed(
            "Loading. This page needs JavaScript and a browser from mid-2023 or later.",
            "불러오는 중입니다. JavaScript와 2023년 중반 이후의 브라우저가 필요합니다.",
        ),
    ),
];

/// The script's phrases. It puts values in place of `{0}` and `{1}`.
static PHRASES: &[(&str, Text)] = &[
    ("start", Text::fixed("Start", "시작")),
    ("turn", Text::fixed("Turn {0}", "{0}턴")),
    ("turnOf", Text::fixed("Turn {0} of {1}", "{0}턴 / {1}턴")),
    ("turnOfMore", Text::fixed("Turn {0} (shown up to {1})", "{0}턴 ({1}턴까지 표시)")),
    ("eventOf", Text::fixed("event {0} of {1}", "이벤트 {0} / {1}")),
    ("play", Text::fixed("Play", "재생")),
    ("pause", Text::fixed("Pause", "일시 정지")),
    ("out", Text::fixed("out", "탈락")),
    ("numbered", Text::fixed("#{0}", "{0}번")),
    ("points", Text::fixed("{0} pt", "{0}점")),
    ("facing", Text::fixed("{0} and its facing", "{0}의 위치와 방향")),
    ("stack", Text::fixed("a stack: 2 on top of 1", "쌓인 말: 1번 위에 2번")),
    ("crowd", Text::fixed("five on a cell", "같은 칸에 5명")),
    ("earlier", Text::fixed("{0} earlier", "앞에 {0}개 더")),
    ("later", Text::fixed("{0} later", "뒤에 {0}개 더")),
    (
        "begin",
        Text::fixed(
            "Press Play, or step by turn or by event.",
            "재생을 누르거나, 턴이나 이벤트 단위로 넘겨 보세요.",
        ),
    ),
    (
        "wholeTurn",
        Text::fixed(
            "The board after this turn, with all of its moves. Pick an event to see one at a time.",
            "이 턴이 끝난 뒤의 격자와 이 턴의 모든 이동입니다. 이벤트를 고르면 하나씩 볼 수 있습니다.",
        ),
    ),
    ("zoomIn", Text::fixed("Zoom in", "확대")),
    ("zoomOut", Text::fixed("Whole board", "전체 보기")),
    (
        "goesOn",
        Text::fixed(
            "This page ends with turn {0}, but the game goes on.",
            "이 페이지는 {0}턴까지만 담고 있고, 게임은 그 뒤에도 계속됩니다.",
        ),
    ),
    ("nobody", Text::fixed("nobody", "아무도 없음")),
    ("bottomFirst", Text::fixed("bottom first", "아래부터")),
    ("ghost", Text::fixed("out in this turn", "이번 턴에 탈락")),
    ("copy", Text::fixed("Copy", "복사")),
    ("copied", Text::fixed("Copied", "복사했습니다")),
    ("copyByHand", Text::fixed("Press Ctrl+C", "Ctrl+C를 누르세요")),
];

/// The phrases of a judge's report.
static REPORT_PHRASES: &[(&str, Text)] = &[
    (
        "rightGame",
        Text::fixed("The right game, not your program's", "정답의 진행 (내 프로그램이 아님)"),
    ),
    ("right", Text::fixed("Right, {0}", "정답: {0}")),
    ("yours", Text::fixed("Yours, {0}", "내 프로그램: {0}")),
    ("atStart", Text::fixed("at the start", "시작할 때")),
    ("afterTurn", Text::fixed("after turn {0}", "{0}턴 종료 후")),
    ("inTurn", Text::fixed("during turn {0}", "{0}턴 진행 중")),
    ("differs", Text::fixed("differs in your program", "내 프로그램과 다른 칸")),
    ("yourScore", Text::fixed("yours: {0}", "내 프로그램 {0}점")),
    (
        "boxes",
        Text::fixed(
            "Red boxes differ. Your board has only what was read from your variables.",
            "빨간 테두리는 서로 다른 칸입니다. 내 격자에는 변수에서 읽은 것만 그립니다.",
        ),
    ),
    (
        "otherMoment",
        Text::fixed(
            "The two boards now show different moments.",
            "지금 두 격자는 서로 다른 시점입니다.",
        ),
    ),
    ("expected", Text::fixed("Expected", "정답")),
    ("got", Text::fixed("Your output", "내 출력")),
    ("anotherRun", Text::fixed("Another run", "다시 실행한 출력")),
    ("showAll", Text::fixed("Show all", "모두 보기")),
    ("nothing", Text::fixed("(nothing)", "(없음)")),
    ("errors", Text::fixed("Error messages", "오류 메시지")),
    (
        "earlierMoves",
        Text::fixed("Earlier moves of this turn: {0}", "이 턴의 앞선 동작 {0}개 보기"),
    ),
    ("topLevel", Text::fixed("outside any function", "함수 밖")),
    ("wrongMove", Text::fixed("The first wrong move", "처음으로 틀린 동작")),
    (
        "excerpted",
        Text::fixed(
            "A blue bar marks the lines that are quoted above.",
            "위에 발췌한 줄은 파란 막대로 표시했습니다.",
        ),
    ),
    ("sourceLine", Text::fixed("{0}, line {1}", "{0}의 {1}번째 줄")),
    (
        "tooLarge",
        Text::fixed("This game is too large to draw.", "이 게임은 너무 커서 그릴 수 없습니다."),
    ),
];

pub(super) fn game(number: NonZeroU32) -> Text {
    text!("game {number}", "{number}번 테스트 케이스")
}

/// An unknown slot shows as its own name.
pub(super) fn label(slot: &str, lang: Lang) -> &str {
    LABELS.iter().find(|(name, _)| *name == slot).map_or(slot, |(_, text)| text.get(lang))
}

pub(super) fn for_script(lang: Lang) -> BTreeMap<&'static str, &'static str> {
    PHRASES.iter().chain(REPORT_PHRASES).map(|(name, text)| (*name, text.get(lang))).collect()
}
