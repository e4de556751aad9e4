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

// Choosing among the guesses.

/// A variable that is right at the start of this share of the games is meant to be.
pub(crate) const NEARLY_ALL_STARTS: f64 = 0.9;
/// Without that, it must follow this many changes, as fewer may be chance.
pub(crate) const LEAST_CHANGES: usize = 4;
/// And this many for each game in which it goes wrong, or it is more wrong than right.
pub(crate) const CHANGES_PER_WRONG_GAME: usize = 2;
/// No more count in one game, so that a few long ones do not outweigh the rest.
pub(crate) const MOST_CHANGES_IN_A_GAME: usize = 8;
/// A variable that goes wrong this many times as often in a game's last turn is left half done there.
pub(crate) const LAST_TURN_EXCESS: usize = 3;
/// A variable that tells more is preferred if it is right for this share of the best one's turns.
pub(crate) const KEEPS_UP: f64 = 0.98;
/// Being right in all games that go well says something only if one game in this many does.
pub(crate) const TRACES_PER_GOOD_GAME: usize = 4;

// Trusting a variable.

/// What luck would bring about less often than this is taken for no luck.
pub(crate) const LUCK: f64 = 0.02;
/// A variable that causes wrong positions is wrong by then in this many cases of ten.
pub(crate) const CAUSE_IS_WRONG_IN_TEN: usize = 9;
/// One that goes wrong in more games than this for each change that it follows is a false match.
pub(crate) const WRONG_GAMES_PER_CHANGE: usize = 4;
