//! The situations of this problem: each one's rules, and how a report names it.

gridsim_puzzle::situations! {
    Chooses ["target"] "Rudolph has several santas to choose from", "루돌프가 여러 산타 중에서 목표를 고르는";
    Tie ["target"] "two santas are equally near to Rudolph", "가장 가까운 산타가 둘 이상인";
    TieByRow ["target"] "the larger row decides Rudolph's target", "행의 크기로 목표가 정해지는";
    TieByColumn ["target"] "the larger column decides Rudolph's target", "열의 크기로 목표가 정해지는";
    MetricMatters ["target"] "counting steps, not squared distance, could pick another target",
        "제곱 거리 대신 칸 수로 재면 목표가 달라질 수 있는";
    StunnedTarget ["target", "stun"] "Rudolph aims at a stunned santa", "루돌프가 기절한 산타를 노리는";
    TargetOnEdge ["target", "rudolph-move"] "Rudolph aims at a santa on the edge", "루돌프가 가장자리에 있는 산타를 노리는";
    FarTarget ["target", "rudolph-move"] "the target's distance is N² or more", "목표까지의 거리가 N² 이상인";
    VeryFarTarget ["target", "rudolph-move"] "the target's distance is 2500 or more", "목표까지의 거리가 2500 이상인";

    Charges ["rudolph-move", "target"] "Rudolph takes a step", "루돌프가 한 칸 가는";
    ChargesDiagonally ["rudolph-move"] "Rudolph steps diagonally", "루돌프가 대각선으로 가는";
    ChargesOntoEdge ["rudolph-move", "target"] "Rudolph steps onto an edge cell", "루돌프가 가장자리 칸으로 가는";
    ChargesOffLine ["rudolph-move"] "the target is on no straight or diagonal line from Rudolph", "목표가 루돌프의 직선이나 대각선 위에 없는";

    ShuffledIds ["santa-order"] "the santas' lines are not in order of id", "산타가 번호 순서대로 입력되지 않는";
    OrderMatters ["santa-order", "santa-move"] "a santa's move depends on who has moved before it", "먼저 움직인 산타가 누구인지에 따라 산타의 이동이 달라지는";
    MovesAfterCollision ["santa-order", "santa-hit"] "a santa moves after another hit Rudolph in that turn",
        "한 산타가 루돌프와 부딪힌 턴에 다른 산타가 이어서 움직이는";
    SeveralMove ["santa-order", "santa-move"] "two santas or more move in one turn", "한 턴에 산타가 둘 이상 움직이는";

    Steps ["santa-move", "santa-order"] "a santa takes a step", "산타가 한 칸 가는";
    StepsOntoEdge ["santa-move", "off-board"] "a santa steps onto an edge cell", "산타가 가장자리 칸으로 가는";
    StepTie ["santa-move"] "a santa has two equally good steps", "산타에게 똑같이 좋은 방향이 둘인";
    TwoWays ["santa-move"] "two of a santa's steps lead nearer", "산타가 가까워질 수 있는 방향이 둘인";
    WayIsTaken ["santa-move"] "another santa stands on a santa's best step", "산타가 가려는 칸에 다른 산타가 있는";
    SecondChoice ["santa-move"] "a santa takes its second-best step", "산타가 두 번째로 좋은 칸으로 가는";
    Stays ["santa-move"] "a santa has no step to take", "산타가 갈 칸이 없어 제자리에 있는";
    MeetsUnmoved ["santa-move", "rudolph-hit"] "someone meets a santa that is still on its starting cell", "처음 자리에 그대로 있는 산타와 마주치는";
    EntersVacated ["santa-move", "chain", "santa-order"] "someone comes to a cell that a santa has walked off", "산타가 걸어서 떠난 칸에 누군가 들어가는";
    FarSanta ["santa-move"] "a santa moves at distance N² or more", "거리가 N² 이상인 산타가 움직이는";
    VeryFarSanta ["santa-move"] "a santa moves at distance 2500 or more", "거리가 2500 이상인 산타가 움직이는";

    RudolphHits ["rudolph-hit"] "Rudolph hits a santa", "루돌프가 산타를 들이받는";
    RudolphHitLands ["rudolph-hit", "stun"] "a santa hit by Rudolph lands on the board", "루돌프에게 받힌 산타가 격자 안에 내리는";
    RudolphHitsUnequal ["rudolph-hit"] "Rudolph hits a santa, and C differs from D", "C와 D가 다르고 루돌프가 산타를 들이받는";
    FliesOver ["rudolph-hit", "santa-hit"] "a santa flies over another", "산타가 다른 산타 위를 날아가는";

    SantaHits ["santa-hit"] "a santa runs into Rudolph", "산타가 루돌프에게 부딪히는";
    SantaHitLands ["santa-hit", "stun"] "a santa that ran into Rudolph lands on the board", "루돌프에게 부딪힌 산타가 격자 안에 내리는";
    SantaHitsUnequal ["santa-hit"] "a santa runs into Rudolph, and C differs from D", "C와 D가 다르고 산타가 루돌프에게 부딪히는";
    BouncesToOwnCell ["santa-hit", "chain"] "a santa runs into Rudolph with D=1", "D=1이고 산타가 루돌프에게 부딪히는";
    EntersHitCell ["santa-hit", "rudolph-hit"] "someone comes to a cell that a santa was thrown from", "산타가 충돌로 떠난 칸에 누군가 들어가는";

    Pushes ["chain"] "a santa lands on another", "산타가 다른 산타의 칸에 내리는";
    PushAfterRudolphHit ["chain", "rudolph-hit"] "a santa hit by Rudolph lands on another", "루돌프에게 받힌 산타가 다른 산타의 칸에 내리는";
    PushAfterSantaHit ["chain", "santa-hit"] "a santa that ran into Rudolph lands on another", "루돌프에게 부딪힌 산타가 다른 산타의 칸에 내리는";
    PushStaysOn ["chain"] "a pushed santa stays on the board", "밀린 산타가 격자 안에 남는";
    LongChain ["chain"] "a chain pushes two santas or more", "산타가 둘 이상 연쇄로 밀리는";
    VeryLongChain ["chain"] "a chain pushes three santas or more", "산타가 셋 이상 연쇄로 밀리는";
    DiagonalChain ["chain"] "a santa is pushed diagonally", "산타가 대각선으로 밀리는";
    PushesStunned ["chain", "stun"] "a stunned santa is pushed", "기절한 산타가 밀리는";
    MovesAfterPush ["chain"] "a santa moves on after being pushed", "밀린 산타가 그 뒤에 움직이는";
    PushedOut ["chain", "off-board"] "a santa is pushed off the board", "산타가 밀려서 격자 밖으로 나가는";

    Leaves ["off-board", "survival", "game-end"] "a santa leaves the board", "산타가 탈락하는";
    LandsJustOutside ["off-board"] "a santa lands just outside the edge", "산타가 격자 바로 바깥에 떨어지는";
    LandsOnEdge ["off-board"] "a santa lands on an edge cell", "산타가 가장자리 칸에 내리는";
    PlaysOnAfterLeaving ["off-board", "game-end"] "play goes on after a santa has left", "산타가 탈락한 뒤에도 게임이 이어지는";
    OutSantaIsNearer ["off-board", "target"] "a santa that is out would be the nearest", "탈락한 산타가 가장 가까웠을";
    EntersOutCell ["off-board"] "someone comes to the last cell of a santa that is out", "탈락한 산타가 마지막에 있던 칸에 누군가 들어가는";

    Rests ["stun"] "a stunned santa skips its move", "기절한 산타가 차례를 쉬는";
    RestsNextTurn ["stun"] "a santa is still stunned in the turn after its collision", "산타가 충돌 다음 턴에도 기절해 있는";
    RestsAfterRudolphHit ["stun", "rudolph-hit"] "a santa hit by Rudolph skips the next turn", "루돌프에게 받힌 산타가 다음 턴을 쉬는";
    RestsAfterSantaHit ["stun", "santa-hit"] "a santa that ran into Rudolph skips the next turn", "루돌프에게 부딪힌 산타가 다음 턴을 쉬는";
    Wakes ["stun"] "a stunned santa wakes and moves", "기절했던 산타가 깨어나 움직이는";
    HitWhileStunned ["stun", "rudolph-hit"] "a stunned santa is hit again", "기절한 산타가 다시 받히는";
    MovesAfterResting ["stun", "santa-order"] "a santa moves after a stunned one was passed over", "기절한 산타 다음 차례의 산타가 움직이는";

    Survives ["survival"] "a santa scores for staying on the board", "산타가 생존 점수를 얻는";
    SurvivesStunned ["survival", "stun"] "a stunned santa scores for staying on the board", "기절한 산타가 생존 점수를 얻는";
    SurvivesAnother ["survival", "off-board"] "one santa scores for surviving while another is out", "탈락한 산타가 있는 채로 다른 산타가 생존 점수를 얻는";

    AllLeave ["game-end"] "every santa leaves the board", "산타가 모두 탈락하는";
    EndsEarly ["game-end"] "no santa is left while turns remain", "턴이 남았는데 산타가 모두 탈락하는";
    PlaysAllTurns ["game-end"] "santas are left after the last turn", "마지막 턴까지 산타가 남는";
    PlaysLong ["game-end", "stun"] "play lasts more than 100 turns", "100턴 넘게 이어지는";
    PlaysLongest ["game-end"] "play lasts 1000 turns", "1000턴까지 이어지는";
    MostSantas ["santa-order"] "there are 30 santas", "산타가 30명인";
    LargestBoard ["off-board"] "N is 50", "N이 50인";
}
