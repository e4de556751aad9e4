//! The situations of this problem: each one's rules, and how a report names it.

gridsim_puzzle::situations! {
    Runs ["runner-start", "runner-range", "runner-share"] "a runner moves", "도망자가 움직이는";
    RunsInRow ["runner-start"] "a runner with d=1 moves", "d=1인 도망자가 움직이는";
    RunsInColumn ["runner-start"] "a runner with d=2 moves", "d=2인 도망자가 움직이는";

    RunsAtThree ["runner-range"] "a runner moves at distance exactly 3", "거리가 정확히 3인 도망자가 움직이는";
    WaitsAtFour ["runner-range"] "a runner waits at distance 4", "거리가 4인 도망자가 멈춰 있는";
    Waits ["runner-range", "runner-share"] "a runner is out of range", "범위 밖에 도망자가 있는";
    CrossesRange ["runner-range", "seeker-outward"] "a runner is in range in one turn and not in another",
        "도망자가 턴에 따라 범위 안에 있기도 하고 밖에 있기도 한";
    StepChangesRange ["runner-range"] "the seeker's step takes a runner into or out of range",
        "술래의 한 걸음으로 도망자가 범위에 들거나 벗어나는";

    ReachesEdge ["runner-bounce"] "a runner steps up to the edge", "도망자가 가장자리 칸에 들어서는";
    MeetsEdge ["runner-bounce"] "a runner reaches the edge or turns round there", "도망자가 가장자리에 닿거나 거기서 돌아서는";
    Bounces ["runner-bounce"] "a runner turns round at the edge", "도망자가 가장자리에서 돌아서는";
    RunsAfterBounce ["runner-bounce"] "a runner moves again after turning round", "도망자가 돌아선 뒤 다음 턴에도 움직이는";

    Blocked ["runner-blocked"] "the seeker blocks a runner", "술래가 도망자의 앞을 막는";
    BlockedAfterBounce ["runner-blocked", "runner-bounce"] "a runner turns round and is then blocked",
        "도망자가 돌아선 직후 술래에게 막히는";
    RunsPastSeeker ["runner-blocked"] "a runner steps into the seeker's row or column", "도망자가 술래와 같은 행이나 열의 칸으로 가는";

    SeveralRunners ["runner-share", "catch"] "there are two runners or more", "도망자가 둘 이상인";
    Meets ["runner-share"] "a runner steps onto another's cell", "도망자가 다른 도망자의 칸으로 가는";
    Shares ["runner-share", "catch"] "runners share a cell", "도망자들이 한 칸에 함께 있는";
    RunsFromShared ["runner-share"] "runners move on from a shared cell", "한 칸에 함께 있던 도망자들이 움직이는";
    RunsOntoTree ["runner-share", "tree"] "a runner steps onto a tree", "도망자가 나무가 있는 칸으로 가는";

    Walks ["seeker-outward", "sight"] "the seeker walks outwards", "술래가 바깥쪽으로 가는";
    Turns ["seeker-outward", "sight"] "the seeker turns again on its way out", "술래가 나가는 길에 두 번 이상 꺾는";
    WalksStraight ["seeker-outward"] "the seeker walks a leg of 2 or more", "술래가 길이 2 이상인 구간을 가는";
    WalksOuterRing ["seeker-outward"] "the seeker walks its second ring", "술래가 나선의 둘째 겹을 도는";
    WalksLastLeg ["seeker-outward", "seeker-return"] "the seeker walks the last leg, towards (1, 1)", "술래가 (1, 1)로 가는 마지막 구간을 가는";
    LargerBoard ["seeker-outward", "seeker-return"] "n is more than 5", "n이 5보다 큰";
    WalksBeyondFive ["seeker-outward", "seeker-return"] "the spiral goes on past the 5×5 square", "나선이 5×5 바깥까지 이어지는";
    LargestBoard ["seeker-outward"] "n is 99", "n이 99인";

    ReachesCorner ["seeker-return"] "the seeker reaches (1, 1)", "술래가 (1, 1)에 닿는";
    WalksBack ["seeker-return"] "the seeker walks back", "술래가 되돌아가는";
    TurnsOnWayBack ["seeker-return"] "the seeker turns a corner on its way back", "술래가 돌아오는 길에 방향을 꺾는";
    WalksInnerRingBack ["seeker-return"] "the seeker comes back to the innermost ring", "술래가 나선의 가장 안쪽 겹까지 돌아오는";
    CatchesOnWayBack ["seeker-return"] "a runner is caught on the way back", "돌아오는 길에 도망자가 잡히는";

    BackAtCentre ["seeker-restart", "seeker-return"] "the seeker is back at the centre", "술래가 정중앙에 돌아오는";
    SecondLap ["seeker-restart"] "the seeker sets out on a second lap", "술래가 두 바퀴째를 도는";
    CatchesInSecondLap ["seeker-restart"] "a runner is caught in the second lap", "두 바퀴째에 도망자가 잡히는";

    SeesOwnCell ["sight"] "a runner is caught on the seeker's own cell", "술래가 선 칸에서 도망자가 잡히는";
    SeesAhead ["sight", "seeker-outward"] "a runner is caught ahead of the seeker", "술래의 앞에서 도망자가 잡히는";
    SeesTwoAhead ["sight", "seeker-outward"] "a runner is caught two cells ahead", "두 칸 앞에서 도망자가 잡히는";
    BeyondSight ["sight", "seeker-outward"] "a runner stands straight ahead, too far to be seen", "정면의 시야 너머에 도망자가 있는";
    AtEndOfSight ["sight", "seeker-outward"] "a runner stands at one end of the line of sight, or just past it", "시야의 양 끝이나 그 너머에 도망자가 있는";
    SightMeetsEdge ["sight"] "the edge cuts the seeker's sight short", "시야가 격자 밖으로 나가는";
    SeesEdgeCell ["sight"] "a runner is caught on the edge of the board", "가장자리 칸에서 도망자가 잡히는";

    TreeInSight ["tree"] "the seeker looks at a tree", "시야에 나무가 있는";
    Hides ["tree"] "a tree hides a runner", "나무가 도망자를 숨기는";
    HidesUnderSeeker ["tree"] "a tree hides a runner on the seeker's own cell", "술래가 선 칸의 나무가 도망자를 숨기는";
    CaughtBehindTree ["tree", "sight"] "a runner is caught behind a tree", "나무 뒤의 도망자가 잡히는";

    CaughtInLineWithTree ["tree"] "a runner is caught in the row or column of a tree", "나무와 같은 행이나 열에서 도망자가 잡히는";
    Caught ["catch", "sight", "tree"] "a runner is caught", "도망자가 잡히는";
    CaughtLater ["seeker-outward", "catch", "sight"] "a runner is caught after the first turn", "2턴 이후에 도망자가 잡히는";
    CaughtTogether ["catch", "runner-share"] "two runners are caught on one cell", "한 칸에서 도망자가 둘 이상 잡히는";
    CaughtInOneTurn ["catch"] "two runners are caught in one turn", "한 턴에 도망자가 둘 이상 잡히는";
    PlaysOnAfterCatch ["catch"] "play goes on after a catch", "도망자가 잡힌 뒤에도 턴이 남은";
    RunsAfterCatch ["catch", "runner-share"] "others move after a runner was caught", "도망자가 잡힌 뒤 다른 도망자가 움직이는";
}
