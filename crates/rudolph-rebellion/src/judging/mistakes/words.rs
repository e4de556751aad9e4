//! For each known mistake: what the program does, then what the rule wants.

use gridsim_puzzle::Text;

pub(super) static TIE_TO_SMALLER: Text = Text::fixed(
    "Among equally near santas, your Rudolph aims at the smaller row and column. He should take the larger row, then the larger column.",
    "거리가 같을 때 프로그램의 루돌프가 행과 열이 작은 산타를 노립니다. 행이 큰 쪽, 그다음 열이 큰 쪽을 노려야 합니다.",
);
pub(super) static TIE_BY_COLUMN_FIRST: Text = Text::fixed(
    "Among equally near santas, your Rudolph compares columns first. He should compare rows first, and columns only if the rows are equal.",
    "거리가 같을 때 프로그램의 루돌프가 열부터 비교합니다. 행을 먼저 비교하고, 행도 같을 때만 열을 비교해야 합니다.",
);
pub(super) static SPARES_THE_STUNNED: Text = Text::fixed(
    "Your Rudolph passes over stunned santas when he picks his target. He should aim at the nearest santa, stunned or not.",
    "프로그램의 루돌프가 목표를 고를 때 기절한 산타를 건너뜁니다. 기절 여부와 상관없이 가장 가까운 산타를 노려야 합니다.",
);
pub(super) static MOVES_IN_LINE_ORDER: Text = Text::fixed(
    "Your santas move in the order of the input's lines. They should move in order of id, and the lines may be shuffled.",
    "프로그램의 산타가 입력된 줄의 순서대로 움직입니다. 입력 순서는 뒤섞여 있을 수 있으므로 번호 순서대로 움직여야 합니다.",
);
pub(super) static NO_SECOND_CHOICE: Text = Text::fixed(
    "Your santa stays when another stands on its best step. It should take the other step that leads nearer, if that one is free.",
    "가장 좋은 칸에 다른 산타가 있으면 프로그램의 산타가 그냥 멈춥니다. 가까워지는 다른 칸이 비어 있으면 그리로 가야 합니다.",
);
pub(super) static PUSHED_ARE_STUNNED: Text = Text::fixed(
    "Your program stuns santas that are pushed in a chain. Only the santa that collided with Rudolph should be stunned.",
    "프로그램이 연쇄로 밀린 산타까지 기절시킵니다. 루돌프와 직접 충돌한 산타만 기절해야 합니다.",
);
pub(super) static PUSHED_SCORE: Text = Text::fixed(
    "Your program gives C or D points to santas that are pushed in a chain. Only the santa that collided with Rudolph should score.",
    "프로그램이 연쇄로 밀린 산타에게도 C점이나 D점을 줍니다. 루돌프와 직접 충돌한 산타만 점수를 얻어야 합니다.",
);
pub(super) static WAKES_EARLY: Text = Text::fixed(
    "Your santa moves again in the turn after its collision. After a collision in turn t it should rest through turn t+1.",
    "프로그램의 산타가 충돌한 바로 다음 턴에 움직입니다. t턴에 충돌했다면 t+1턴까지 쉬어야 합니다.",
);
pub(super) static WAKES_LATE: Text = Text::fixed(
    "Your santa rests one turn too long. After a collision in turn t it should move again in turn t+2.",
    "프로그램의 산타가 한 턴을 더 쉽니다. t턴에 충돌했다면 t+2턴부터 다시 움직여야 합니다.",
);
pub(super) static OUT_SANTAS_SCORE: Text = Text::fixed(
    "Your program gives the point at the end of a turn to santas that are out. Only those on the board should get it.",
    "프로그램이 탈락한 산타에게도 턴이 끝날 때 1점을 줍니다. 격자에 남은 산타만 받아야 합니다.",
);
