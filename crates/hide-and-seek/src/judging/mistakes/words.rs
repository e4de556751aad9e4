//! For each known mistake: what the program does, then what the rule wants.

use gridsim_puzzle::Text;

pub(super) static STARTS_UPWARDS: Text = Text::fixed(
    "Your runners with d=2 set out upwards. They should start facing down.",
    "프로그램에서 d=2인 도망자가 위쪽으로 출발합니다. 아래쪽을 보고 시작해야 합니다.",
);
pub(super) static RANGE_IS_SQUARE: Text = Text::fixed(
    "Your program moves every runner in the 7×7 square around the seeker. Only those whose row and column differences add up to 3 or less should move.",
    "프로그램이 술래 주변 7×7 정사각형 안의 도망자를 모두 움직입니다. 행 차이와 열 차이의 합이 3 이하인 도망자만 움직여야 합니다.",
);
pub(super) static BOUNCE_FORGETS_FACING: Text = Text::fixed(
    "Your program steps a runner back from the edge, but does not store its new facing. The runner should keep going the new way in later turns.",
    "프로그램이 가장자리의 도망자를 반대로 한 칸 옮기지만 바뀐 방향을 저장하지 않습니다. 다음 턴에도 바뀐 방향으로 가야 합니다.",
);
pub(super) static STEPS_ONTO_SEEKER: Text = Text::fixed(
    "Your program lets a runner step onto the seeker's cell. The runner should stay where it is.",
    "프로그램에서 도망자가 술래가 있는 칸으로 들어갑니다. 그럴 때는 제자리에 있어야 합니다.",
);
pub(super) static TURNS_LATE: Text = Text::fixed(
    "Your seeker looks the way that it has just walked. At a corner it should first turn to its next step, and look then.",
    "프로그램의 술래가 방금 걸어온 방향을 봅니다. 꺾이는 칸에서는 다음에 갈 방향으로 먼저 돈 뒤에 봐야 합니다.",
);
pub(super) static IDLES_AT_CORNER: Text = Text::fixed(
    "Your seeker stays at (1, 1) for an extra turn. It should face down on arriving, and step back in the very next turn.",
    "프로그램의 술래가 (1, 1)에서 한 턴을 더 머뭅니다. 도착하자마자 아래쪽을 보고, 바로 다음 턴에 되돌아가야 합니다.",
);
pub(super) static IDLES_AT_CENTRE: Text = Text::fixed(
    "Your seeker stays at the centre for an extra turn after a lap. It should face up on arriving, and set out in the very next turn.",
    "프로그램의 술래가 한 바퀴를 돈 뒤 정중앙에서 한 턴을 더 머뭅니다. 도착하자마자 위쪽을 보고, 바로 다음 턴에 다시 출발해야 합니다.",
);
pub(super) static SEES_TO_THE_EDGE: Text = Text::fixed(
    "Your seeker sees all the way to the edge. It should see three cells: its own and the two ahead.",
    "프로그램의 술래가 격자 끝까지 봅니다. 자기 칸과 앞의 두 칸, 모두 세 칸만 봐야 합니다.",
);
pub(super) static MISSES_OWN_CELL: Text = Text::fixed(
    "Your seeker sees the three cells ahead of it. It should see its own cell and the two ahead.",
    "프로그램의 술래가 자기 앞의 세 칸을 봅니다. 자기 칸과 앞의 두 칸을 봐야 합니다.",
);
pub(super) static TREE_BLOCKS_SIGHT: Text = Text::fixed(
    "Your seeker stops looking at the first tree. A tree should hide its own cell only, and not the cells behind it.",
    "프로그램의 술래가 나무를 만나면 그 뒤를 보지 않습니다. 나무는 자기 칸만 가리고 뒤쪽 칸은 가리지 않아야 합니다.",
);
pub(super) static CAUGHT_RUNNERS_STAY: Text = Text::fixed(
    "Your program leaves caught runners in the game, and counts them again. A runner should leave as soon as it is caught.",
    "프로그램이 잡힌 도망자를 그대로 두어 다시 셉니다. 잡힌 도망자는 곧바로 게임에서 빠져야 합니다.",
);
pub(super) static ONE_POINT_EACH: Text = Text::fixed(
    "Your program scores 1 for each runner caught. Each should add the number of the turn.",
    "프로그램이 잡은 도망자마다 1점만 더합니다. 도망자마다 그 턴의 번호를 더해야 합니다.",
);
