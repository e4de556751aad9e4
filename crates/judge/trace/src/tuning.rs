//! Every tuned number of this crate. `just measure watching --tuning` shows what a change does.

// What is logged.

/// A list is logged up to the board's side or the number of actors, and this many more, for walls.
pub(crate) const WALLS: usize = 4;
/// A game that needs longer lists is not watched: its log would be slow to write and to read.
pub const MOST_WIDTH: usize = 64;

// Guessing what a variable holds.

/// A list that serves as a record, such as `[row, col, facing]`, has at most this many parts.
pub(crate) const MOST_PARTS: i64 = 6;
/// So many turns, and then one in so many, are enough to see which variables change, and their shapes.
pub(crate) const TURNS_OF_SHAPES: usize = 12;
/// Guesses are made from the early turns, which a slip has had least time to spoil.
pub(crate) const TURNS_GUESSED_FROM: usize = 8;
/// And from this many games, passing ones first, as each guess is tried on all of their moments.
pub(crate) const TRACES_GUESSED_FROM: usize = 24;
/// A guess at a board is first tried on this many moments, as nearly all guesses fit none.
pub(crate) const MOMENTS_OF_A_FIRST_LOOK: usize = 8;
/// How a program writes a fact is learnt from its first few samples, before a slip has spoilt it.
pub(crate) const SAMPLES_OF_A_FACT: usize = 15;
/// A guess need fit only one value in this many: a slip spoils the turns after it, which may be most.
pub(crate) const FITS_ONE_IN: usize = 3;

/// A variable is taken for the trees or the colours if it misreads one cell, or fewer, for this many that
/// have one.
pub(crate) const CELLS_PER_MISREAD_CELL: usize = 2;

// Choosing among the guesses.

/// A variable that is right at the start of this share of the games is meant to be.
pub(crate) const NEARLY_ALL_STARTS: f64 = 0.9;
/// Without that, it must follow this many changes, as fewer may be chance.
pub(crate) const LEAST_CHANGES: usize = 4;
/// And this many for each game in which it goes wrong, or it is more wrong than right.
pub(crate) const CHANGES_PER_WRONG_GAME: usize = 2;
/// A place in a stack need follow only one change for this many such games.
pub(crate) const WRONG_GAMES_PER_CHANGE_OF_LEVEL: usize = 2;
/// No more count in one game, so that a few long ones do not outweigh the rest.
pub(crate) const MOST_CHANGES_IN_A_GAME: usize = 8;
/// A variable that goes wrong this many times as often in a game's last turn is left half done there.
pub(crate) const LAST_TURN_EXCESS: usize = 3;
/// A variable that tells more is preferred if it is right for this share of the best one's turns.
pub(crate) const KEEPS_UP: f64 = 0.98;
/// A program is not taken to keep its stacks top first if more than this share of them would move wrongly.
pub(crate) const NEARLY_ALL_STACKS: f64 = 0.8;
/// Being right in all games that go well says something only if one game in this many does.
pub(crate) const TRACES_PER_GOOD_GAME: usize = 4;

// Trusting a variable.

/// What luck would bring about less often than this is taken for no luck.
pub(crate) const LUCK: f64 = 0.02;
/// A variable that causes wrong positions is wrong by then in this many cases of ten.
pub(crate) const CAUSE_IS_WRONG_IN_TEN: usize = 9;
/// One that goes wrong in more games than this for each change that it follows is a false match.
pub(crate) const WRONG_GAMES_PER_CHANGE: usize = 4;

// Excerpts. These were fitted together to model-written slips, and `just measure excerpts --tuning` shows
// what a change does. First, the blame that a step starts with, where a wrong write has 1.

/// It wrote the same thing again, after that had gone wrong.
pub(crate) const LATER_WRITE: f64 = 0.51;
/// It made a right part of the wrong move, and a statement that is missing would stand beside it.
pub(crate) const PART_OF_THE_MOVE: f64 = 0.77;
/// It wrote what should have changed, with the value that it had.
pub(crate) const IDLE_WRITE: f64 = 1.0;
/// A condition on which the missing write hangs.
pub(crate) const KEPT_FROM_WRITING: f64 = 0.67;
/// A condition that could have prevented a move which is extra.
pub(crate) const LET_IT_RUN: f64 = 0.9;
/// What is left of that with each such condition that ran after it.
pub(crate) const FURTHER_OUT: f64 = 0.72;
/// A loop on which the missing write hangs.
pub(crate) const LOOP_THAT_DID_NOT_WRITE: f64 = 0.6;
/// A jump that such a condition has let run.
pub(crate) const JUMP_PAST_THE_WRITE: f64 = 0.95;
/// The first few steps after the last right move, which may have been left half done.
pub(crate) const AFTER_THE_LAST_RIGHT_MOVE: f64 = 0.31;
pub(crate) const STEPS_AFTER_A_MOVE: usize = 4;
/// Any other step since the last right move, if the move is missing.
pub(crate) const BESIDE_A_MISSING_MOVE: f64 = 0.35;
/// Or if it was made, as the write then says more of where to look.
pub(crate) const IN_THE_WINDOW: f64 = 0.22;
/// What is left of those for a statement's later runs in the window.
pub(crate) const ANY_LAP: f64 = 0.53;
/// And with each statement that has run since the last right move, if the move is missing.
pub(crate) const FURTHER_ON: f64 = 0.95;
/// A condition on which the missing write hangs, from before the last right move.
pub(crate) const BEFORE_THE_WINDOW: f64 = 0.49;
/// What is left of that with each such condition that ran after it.
pub(crate) const FURTHER_BACK: f64 = 0.92;
/// A condition or a jump since the last move of a game that ends wrongly.
pub(crate) const CONDITION_AT_THE_END: f64 = 0.91;
/// What prints the answer of such a game. The loop of the turns has 1.
pub(crate) const OUTPUT_AT_THE_END: f64 = 0.8;
/// It reads something, and neither writes nor calls a function of the program.
pub(crate) const DOES_NOTHING: f64 = 0.63;
/// It has a part in the order in which the actors move, and that seems wrong.
pub(crate) const SETTLES_THE_ORDER: f64 = 0.98;
/// A table of constants that was read since the last right move.
pub(crate) const TABLE_IN_THE_WINDOW: f64 = 0.48;
/// A move takes about so many statements.
pub(crate) const WRITES_OF_THE_LAST_MOVE: usize = 3;
/// A crash has no last right move, so its window is of this many steps.
pub(crate) const STEPS_BEFORE_A_CRASH: usize = 30;

// The share that a step hands on to each of its sources.

/// To the writer of a value that it read.
pub(crate) const READ: f64 = 0.83;
/// If it read nothing else.
pub(crate) const ONLY_READ: f64 = 0.95;
/// To the `return` of a function that it called.
pub(crate) const RESULT: f64 = 0.67;
/// To what made the list or the object that the value is in.
pub(crate) const OWNER: f64 = 0.35;
/// To what picked it in the same turn, as `santa = santas[i]` does.
pub(crate) const CHOSEN_OWNER: f64 = 0.54;
/// To a statement that wrote other items of that list, and perhaps should have written this one.
pub(crate) const NAMESAKE: f64 = 0.48;
/// The same, if nothing wrote this one.
pub(crate) const NAMESAKE_ALONE: f64 = 0.88;
/// To the `if` round it.
pub(crate) const CONDITION: f64 = 0.68;
/// To an `if` before it that could have jumped past it.
pub(crate) const GUARD: f64 = 0.53;
/// To such an `if` in an earlier loop, as the jump may only leave that.
pub(crate) const GUARD_IN_A_LOOP: f64 = 0.4;
/// To an `if` that has kept a value that it read from being written again.
pub(crate) const UNTAKEN: f64 = 0.5;
/// To a loop that has done so by ending.
pub(crate) const UNTAKEN_LOOP: f64 = 0.49;
/// To the loop round it.
pub(crate) const LOOP: f64 = 0.48;
/// To the start of its function. The parameters that it reads lead there too.
pub(crate) const FUNCTION: f64 = 0.67;
/// From there to the call.
pub(crate) const CALLER: f64 = 0.84;
/// A record is taken to be checked whole if so many of its parts are: a row, a column and a facing.
pub(crate) const PARTS_OF_A_RECORD: usize = 3;
/// What is left of any share that a line which reads the input hands on: it follows a few counts.
pub(crate) const PAST_THE_INPUT: f64 = 0.4;
/// And of one that goes by a value which was seen to be right.
pub(crate) const SEEN_TO_BE_RIGHT: f64 = 0.42;
/// Or was so only within the wrong turn, where a value may be right by chance.
pub(crate) const RIGHT_SO_FAR: f64 = 0.55;

// How likely a line of each sort is to hold a slip, against a plain one.

/// Reading is seldom wrong, and then the start shows it.
pub(crate) const INPUT_LINE: f64 = 0.4;
/// Most only count.
pub(crate) const LOOP_HEAD: f64 = 0.91;
/// A comparison is easily off by one.
pub(crate) const IF_LINE: f64 = 1.13;
/// One that never held mostly guards a rare case.
pub(crate) const NEVER_TRUE: f64 = 0.78;
/// `continue`, or `return best`, if it only hands on what others decided.
pub(crate) const BARE_JUMP: f64 = 0.4;
/// `move_santas()`.
pub(crate) const BARE_CALL: f64 = 0.4;
/// It has no operator and no constant.
pub(crate) const COPY: f64 = 0.8;
/// Most of the set-up serves every move, so a slip in it seldom waits for this one.
pub(crate) const IN_THE_SET_UP: f64 = 0.72;
/// Each thing that it reads, and each constant, is one more to get wrong.
pub(crate) const POWER_OF_READS: f64 = 0.26;
pub(crate) const POWER_OF_CONSTANTS: f64 = 0.33;
/// Each value that it gave to a right move speaks for it.
pub(crate) const POWER_OF_RIGHT_VALUES: f64 = 0.29;
/// What blame reaches by many ways serves the whole program, and a slip in it would have shown sooner.
pub(crate) const POWER_OF_MANY_WAYS: f64 = 0.21;

// Bounds on the search.

/// A line with less is left out, even if there is room for it.
pub(crate) const LEAST_BLAME: f64 = 0.01;
/// More steps of one statement seldom lead anywhere new.
pub(crate) const STEPS_OF_A_STATEMENT: usize = 4;
/// The statements that are taken to have written a list or an object that is read whole.
pub(crate) const WRITERS_OF_A_WHOLE: usize = 3;
/// And those that wrote its other items.
pub(crate) const NAMESAKES: usize = 3;
/// Right values are followed back from this many writes of earlier turns, and to this many steps.
pub(crate) const RIGHT_WRITES: usize = 40;
pub(crate) const GIVERS_OF_RIGHT_VALUES: usize = 400;
/// A table of eight directions may stand on as many lines.
pub(crate) const MOST_LINES_OF_A_STATEMENT: usize = 10;
