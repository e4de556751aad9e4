//! For each known mistake: what the program does, then what the rule wants.

use gridsim_puzzle::Text;

pub(super) static ONLY_BOTTOM_MOVES: Text = Text::fixed(
    "Your program moves a piece only when it is at the bottom of its stack, as in problem 17780. Here every piece should move, wherever it is in its stack.",
    "프로그램이 17780번 문제처럼 더미 맨 아래의 말만 움직입니다. 이 문제에서는 더미의 어디에 있든 모든 말이 움직여야 합니다.",
);
pub(super) static RED_REVERSES_ALL: Text = Text::fixed(
    "On red, your program reverses the whole stack, with the pieces that were already there. Only the pieces that moved should be reversed.",
    "빨간색 칸에서 프로그램이 원래 있던 말까지 더미 전체를 뒤집습니다. 옮겨 온 말들만 뒤집어야 합니다.",
);
pub(super) static CARRIED_TURN_TOO: Text = Text::fixed(
    "When a piece turns round, your program also turns the pieces that it carries. Only the moving piece should turn.",
    "말이 뒤로 돌 때 프로그램이 업힌 말의 방향까지 바꿉니다. 움직이는 말의 방향만 바꿔야 합니다.",
);
pub(super) static BOUNCE_IGNORES_RED: Text = Text::fixed(
    "After a piece turns round, your program moves it as if the cell were white. If that cell is red, the moved pieces should be reversed.",
    "말이 뒤로 돈 다음에는 프로그램이 항상 흰색 칸처럼 옮깁니다. 그 칸이 빨간색이면 옮긴 말들의 순서를 뒤집어야 합니다.",
);
pub(super) static BLOCKED_FORGETS_FACING: Text = Text::fixed(
    "When a piece is blocked on both sides, your program leaves its facing as it was. The piece should stay, but keep its new facing.",
    "앞뒤가 모두 막히면 프로그램이 말의 방향을 원래대로 둡니다. 말은 제자리에 있더라도 방향은 바뀐 채로 남아야 합니다.",
);
pub(super) static FOUR_AFTER_THE_TURN: Text = Text::fixed(
    "Your program looks for a stack of four only when the turn is over. It should look after every move, since the stack may split again.",
    "프로그램이 턴이 끝난 뒤에만 말이 네 개 쌓였는지 확인합니다. 더미가 다시 흩어질 수 있으므로 말이 움직일 때마다 확인해야 합니다.",
);
pub(super) static EXACTLY_FOUR: Text = Text::fixed(
    "Your program ends the game only at a stack of exactly four. It should end at four or more, since one move can make five or six.",
    "프로그램이 더미가 정확히 네 개일 때만 게임을 끝냅니다. 한 번에 다섯 개나 여섯 개가 될 수도 있으므로 네 개 이상이면 끝내야 합니다.",
);
pub(super) static STOPS_AT_999: Text = Text::fixed(
    "Your program prints -1 for a game that ends in turn 1000. Turn 1000 should be played, and 1000 is a possible answer.",
    "프로그램이 1000턴에 끝나는 게임에서 -1을 출력합니다. 1000턴도 진행해야 하며, 1000은 답이 될 수 있습니다.",
);
pub(super) static PLAYS_TURN_1001: Text = Text::fixed(
    "Your program plays turn 1001, and prints 1001 if the game ends there. After turn 1000 the answer should be -1.",
    "프로그램이 1001턴까지 진행하고, 그때 게임이 끝나면 1001을 출력합니다. 1000턴이 지나면 답은 -1이어야 합니다.",
);
pub(super) static PRINTS_1000: Text = Text::fixed(
    "Your program prints 1000 for a game that has not ended by turn 1000. It should print -1.",
    "1000턴까지 끝나지 않는 게임에서 프로그램이 1000을 출력합니다. -1을 출력해야 합니다.",
);
pub(super) static PRINTS_1001: Text = Text::fixed(
    "Your program prints 1001 for a game that has not ended by turn 1000. It should print -1.",
    "1000턴까지 끝나지 않는 게임에서 프로그램이 1001을 출력합니다. -1을 출력해야 합니다.",
);
