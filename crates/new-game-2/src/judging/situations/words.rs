//! The situations of this problem: each one's rules, and how a report names it.

gridsim_puzzle::situations! {
    Moves ["carry", "white"] "a piece moves", "말이 움직이는";
    Carries ["carry", "white", "red"] "a piece carries another", "말이 다른 말을 업고 가는";
    CarriesTwo ["carry"] "a piece carries two others", "말이 다른 말 둘을 업고 가는";
    LeavesBelow ["carry", "white", "red"] "a piece leaves others below it behind", "말이 아래의 말을 두고 떠나는";
    SplitsStack ["carry", "white", "red"] "a piece moves from the middle of a stack", "더미 가운데에 있는 말이 움직이는";
    MovesAfterRide ["carry", "white", "red"] "a piece moves after being carried", "업혀 갔던 말이 그 뒤에 움직이는";
    RiderFacesElsewhere ["carry"] "a carried piece faces another way than its carrier", "업힌 말의 방향이 업은 말과 다른";

    OntoWhite ["white", "red"] "a piece moves onto white", "말이 흰색 칸으로 가는";
    OntoWhiteStack ["white"] "a piece lands on others on white", "흰색 칸에서 말이 다른 말 위에 올라가는";
    OntoWhitePair ["white", "four"] "a piece lands on two others or more on white", "흰색 칸에서 말이 둘 이상의 말 위에 올라가는";
    CarriesOntoWhite ["white", "carry"] "several pieces move onto white together", "말 여러 개가 함께 흰색 칸으로 가는";
    OrderOnWhiteMatters ["white", "carry"] "a piece moves out of a stack that was built on white", "흰색 칸에 쌓인 더미에서 말이 움직이는";

    OntoRed ["red", "white"] "a piece moves onto red", "말이 빨간색 칸으로 가는";
    OntoRedStack ["red"] "a piece lands on others on red", "빨간색 칸에서 말이 다른 말 위에 올라가는";
    OntoRedPair ["red", "four"] "a piece lands on two others or more on red", "빨간색 칸에서 말이 둘 이상의 말 위에 올라가는";
    Reverses ["red"] "red reverses two pieces or more", "빨간색 칸에서 말 여러 개의 순서가 뒤집히는";
    ReversesThree ["red"] "red reverses three pieces", "빨간색 칸에서 말 세 개의 순서가 뒤집히는";
    SplitsOntoRed ["red", "carry"] "part of a stack moves onto red", "더미의 일부가 빨간색 칸으로 가는";

    Bounces ["bounce", "blocked"] "a piece turns round", "말이 뒤로 도는";
    BouncesOffBlue ["bounce"] "blue turns a piece round", "파란색 칸 앞에서 말이 뒤로 도는";
    BouncesOffEdge ["bounce"] "the edge turns a piece round", "격자 끝에서 말이 뒤로 도는";
    ReachesEdge ["bounce"] "a piece steps up to the edge or turns round there", "말이 가장자리에 닿거나 거기서 뒤로 도는";
    MovesBack ["bounce", "blocked"] "a piece turns round and moves", "말이 뒤로 돌아서 움직이는";
    MovesBackOntoEdge ["bounce", "blocked"] "a piece turns round and moves onto an edge cell", "말이 돌아서서 가장자리 칸으로 가는";
    BouncesOntoRed ["bounce", "red"] "a piece turns round and moves onto red", "말이 뒤로 돌아 빨간색 칸으로 가는";
    BounceReverses ["bounce", "red"] "a piece turns round and carries others onto red", "말이 뒤로 돌아 다른 말을 업고 빨간색 칸으로 가는";
    BouncesCarrying ["bounce", "carry"] "a piece turns round while it carries another", "다른 말을 업은 말이 뒤로 도는";
    BouncesOnTop ["bounce", "carry"] "a piece turns round on top of another", "다른 말 위에 있는 말이 뒤로 도는";
    MovesOnAfterBounce ["bounce"] "a piece moves again after turning round", "뒤로 돈 말이 다음 턴에도 움직이는";
    StartsOnBlue ["bounce", "blocked"] "a piece starts on blue", "말이 파란색 칸에서 시작하는";

    Blocked ["blocked"] "a piece is blocked on both sides", "말의 앞뒤가 모두 막히는";
    BlockedByEdge ["blocked", "bounce"] "a piece turns round from blue and faces the edge", "파란색 칸 앞에서 돈 말이 격자 밖을 보게 되는";
    BlockedByBlue ["blocked", "bounce"] "a piece turns round and faces blue", "뒤로 돈 말이 파란색 칸을 보게 되는";
    BlockedInStack ["blocked"] "a piece in a stack is blocked", "더미 속의 말이 앞뒤로 막히는";
    RiderBlockedByEdge ["blocked"] "a piece on top of another turns round from blue and faces the edge",
        "다른 말 위에 있는 말이 파란색 칸 앞에서 돌아 격자 밖을 보게 되는";
    RiderBlockedAtEdge ["blocked"] "a piece on top of another turns round from the edge and faces blue",
        "다른 말 위에 있는 말이 격자 끝에서 돌아 파란색 칸을 보게 되는";
    RiderBlockedOnRed ["blocked", "red"] "a piece on top of another is blocked on red", "빨간색 칸에서 다른 말 위에 있는 말이 막히는";
    BlockedOnRed ["blocked", "red"] "a piece that carries another is blocked on red", "빨간색 칸에서 다른 말을 업은 말이 막히는";
    MovesAfterBlock ["blocked", "bounce"] "a piece that was blocked moves later", "막혔던 말이 나중에 움직이는";
    AllBlocked ["blocked", "turn-limit"] "no piece can move in a whole turn", "한 턴 동안 아무 말도 움직이지 못하는";

    StacksThree ["four"] "three pieces stack up", "말이 세 개 쌓이는";
    Ends ["four", "turn-limit"] "four pieces stack up", "말이 네 개 쌓이는";
    EndsMidTurn ["four"] "four stack up before the turn is over", "턴 도중에 말이 네 개 쌓이는";
    EndsBriefly ["four"] "the stack of four would be gone by the end of the turn", "네 개짜리 더미가 그 턴 안에 다시 흩어질";
    EndsWithLastPiece ["four"] "the last piece's move makes four", "마지막 말이 움직여 네 개가 되는";
    EndsAboveFour ["four"] "a stack grows past four at once", "더미가 한 번에 다섯 개 이상이 되는";
    EndsAtExactlyFour ["four"] "the last stack is exactly four high", "마지막 더미가 정확히 네 개인";
    EndsOnEdge ["four"] "four stack up on the edge of the board", "가장자리 칸에서 말이 네 개 쌓이는";
    EndsInLastLine ["four"] "four stack up in the last row or column", "마지막 행이나 열에서 말이 네 개 쌓이는";
    EndsAfterBounce ["four", "bounce"] "a piece turns round and makes four", "뒤로 돈 말이 움직여 네 개가 되는";
    EndsOnRed ["four", "red"] "four stack up on red", "빨간색 칸에서 말이 네 개 쌓이는";
    EndsOnWhite ["four", "white"] "four stack up on white", "흰색 칸에서 말이 네 개 쌓이는";
    EndsInFirstTurn ["four", "turn-limit"] "the first turn is the last", "첫 턴에 끝나는";

    NeverEnds ["turn-limit"] "the answer is -1", "답이 -1인";
    NeverSettles ["turn-limit"] "the pieces fall into no cycle before the limit", "턴 제한까지 말의 배치가 되풀이되지 않는";
    EndsAfterAWhile ["turn-limit"] "the answer is more than 10", "답이 10보다 큰";
    EndsLate ["turn-limit"] "the answer is more than 100", "답이 100보다 큰";
    EndsJustBeforeLimit ["turn-limit"] "the answer is 999", "답이 999인";
    EndsAtLimit ["turn-limit"] "the answer is exactly 1000", "답이 정확히 1000인";
    WouldEndNextTurn ["turn-limit"] "four would stack up in turn 1001", "1001턴에 말이 네 개 쌓일";
    WouldEndSoon ["turn-limit"] "four would stack up soon after turn 1000", "1000턴을 조금 넘겨 말이 네 개 쌓일";
    Largest ["carry"] "N is 12 and K is 10", "N이 12이고 K가 10인";
}
