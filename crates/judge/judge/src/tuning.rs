//! Every tuned number of this crate. `just measure rules --tuning` and `just measure watching --tuning`
//! show what a change does. Budgets are counted in runs, so that a report does not depend on timing.

use std::time::Duration;

// Choosing games.

/// The games of a judgement, unless the caller says: a right Python program passes them in seconds.
pub(crate) const DEFAULT_GAMES: usize = 200;
/// A block of games opens with this many from the profiles, so that a program that fails early never
/// waits for the search.
pub(crate) const OPENING_GAMES: usize = 50;
/// The rest of a block are the best of a search.
pub(crate) const SEARCHED_GAMES: usize = 150;
/// The search chooses among these, which the model plays in a fraction of a second.
pub(crate) const CANDIDATES: usize = 1200;
/// And among these from the profiles, which have the large games that candidates lack.
pub(crate) const CANDIDATES_FROM_PROFILES: usize = 100;
/// What it is worth to meet a goal for the first time. It is large, so that whole numbers do.
pub(crate) const WORTH: u64 = 1 << 40;
/// A goal in one direction is a detail of the goal in any.
pub(crate) const WORTH_OF_A_WAY: u64 = WORTH / 4;
/// Few bugs hang on one value of the input.
pub(crate) const WORTH_OF_A_VALUE: u64 = WORTH / 16;
/// A real bug does not show every time that a misplay does, so a goal that is met keeps this percentage
/// of its worth.
pub(crate) const WORTH_KEPT: u64 = 40;
/// A goal is no longer tested once this many games meet it, as more would be worth next to nothing.
pub(crate) const GAMES_FOR_A_GOAL: u32 = 6;
/// Or once this many have been tried, as each try is a replay.
pub(crate) const TRIES_FOR_A_GOAL: u32 = 100;
/// Up to this, each value in a game's first line is a goal. Larger ones are too many to cover.
pub(crate) const SMALL_VALUE: u32 = 12;

// Plain games, which even a wrong program gets right. They tell its form and its problem.

/// Enough for "half of them" to mean something.
pub(crate) const PLAIN_GAMES: usize = 8;
/// They are the plainest of this many tiny games, which is enough to vary their answers.
pub(crate) const PLAIN_GAMES_POOL: usize = 80;
/// So few that a program which always prints the same gets well under half of them right.
pub(crate) const PLAIN_GAMES_PER_ANSWER: usize = 2;
/// Each form is tried on no more than this many, as a program may hang in the wrong one.
pub(crate) const TRIES_OF_A_FORM: usize = 3;

// Testing.

/// Games are run in rounds, so that a program which takes batches soon gets one.
pub(crate) const GAMES_IN_A_ROUND: usize = 25;
/// Left-over state shows in a few games, and a longer batch is harder to shrink.
pub(crate) const GAMES_IN_A_BATCH: usize = 10;
/// Later passes add little as evidence, and memory should not grow with them.
pub(crate) const PASSES_KEPT: usize = 200;
/// An accepted program is run under checks on this many of the smallest, in which the edge is never far.
pub(crate) const SMALL_GAMES_CHECKED: usize = 20;
/// A first try gets the time limit divided by this, so that a hang is cheap.
pub(crate) const FIRST_TIME_DIVISOR: u32 = 5;
/// But at least this many times the slowest pass, so that a slow program is not run twice.
pub(crate) const FIRST_TIME_MARGIN: u32 = 3;
/// After a failure the games are small, and get the time limit divided by this.
pub(crate) const SHORT_TIME_DIVISOR: u32 = 16;
/// But at least this many times the usual run, to allow for a busy machine.
pub(crate) const SHORT_TIME_MARGIN: u32 = 5;

// Confirming a failure.

/// A fault that comes half of the time repeats itself this often in one case of 256.
pub(crate) const QUICK_REPEATS: usize = 8;
/// One that comes one time in ten shows within this many runs in 99 cases of 100.
pub(crate) const REPEATS_IN_DOUBT: usize = 44;
/// Enough to use a few cores, and few enough to stop soon after a difference.
pub(crate) const REPEATS_AT_ONCE: usize = 4;
/// A slow program is repeated only for about this long.
pub(crate) const TIME_FOR_REPEATS: Duration = Duration::from_secs(4);

// Budgets. Together they keep a typical judgement within a few seconds.

/// A budget is checked after this many runs: fixed, so that threads cannot change a report.
pub(crate) const RUNS_AT_ONCE: usize = 6;
/// A run that meets a limit takes about as long as this many that do not.
pub(crate) const RUNAWAY_COST: usize = 20;
/// Up to this, a run's time is not counted, so that an ordinary program's report is repeatable.
pub(crate) const FREE_TIME_OF_A_RUN: Duration = Duration::from_millis(100);
/// A budget has this much more time for each of its runs, so a slow program gets fewer.
pub(crate) const EXTRA_TIME_OF_A_RUN: Duration = Duration::from_millis(40);
/// The first tiny games: enough to see whether nearly all fail, and to find a small one that does.
pub(crate) const FIRST_SAMPLE_RUNS: usize = 36;
/// Outputs tell less than variables do, so a program that cannot be watched gets more.
pub(crate) const SECOND_SAMPLE_RUNS: usize = 72;
/// The largest game must come down to a few lines.
pub(crate) const SHRINK_RUNS: usize = 260;
/// For smaller games that are no part of the shrunk one, which few programs have.
pub(crate) const LEAP_RUNS: usize = 120;
/// The game that shows a rule best is small already.
pub(crate) const LAST_SHRINK_RUNS: usize = 60;
/// A batch has two games to shrink, but starts from tiny ones.
pub(crate) const BATCH_SHRINK_RUNS: usize = 160;
/// Room for a few games against each of about ten known mistakes, or for the rich games.
pub(crate) const MISTAKE_RUNS: usize = 90;
/// About ten rounds of pairs of games for the leading situations.
pub(crate) const EXPERIMENT_RUNS: usize = 240;
/// Room for the games on both sides of a size, even if some of them hang.
pub(crate) const SIZE_RUNS: usize = 100;
/// Room for the turns that are tried one by one, and for the halving after them.
pub(crate) const TURN_RUNS: usize = 200;

// Shrinking.

/// The tiny games that a sample chooses from. The model plays each, so they delay the report.
pub(crate) const FIRST_POOL: usize = 600;
/// For experiments, which need rare situations too.
pub(crate) const SECOND_POOL: usize = 1500;
/// Changed copies of a shrunk game. Few of them are valid and smaller.
pub(crate) const LEAP_VARIATIONS: usize = 400;
/// Up to this many turns, every count is tried, as an output may be wrong and then right again.
pub(crate) const TURNS_TRIED_ONE_BY_ONE: u32 = 100;
/// Pairs of tiny games that are tried before the pairs of a failing batch. Nearly any shows the state.
pub(crate) const TINY_PAIRS: usize = 12;

// Another problem, a size, and slowness.

/// Only a program that fails this share of all games may be meant for another problem.
pub(crate) const NEARLY_ALL_GAMES: f64 = 0.9;
/// A program with arrays shorter than this would fail the contest's own examples.
pub(crate) const LEAST_ARRAY: usize = 8;
/// A size is checked with games that are unlike the failing one, the nearest to it among this many.
pub(crate) const SIZE_POOL: usize = 100;
/// Few of them are above the size, as those are slow.
pub(crate) const GAMES_ABOVE_A_SIZE: usize = 8;
/// More are below, as one failure there refutes it.
pub(crate) const GAMES_BELOW_A_SIZE: usize = 24;
/// Unless one large game in this many fails, size only makes some rare situation likelier.
pub(crate) const LARGE_GAMES_PER_FAILURE: usize = 3;
/// To be timed, a program gets this many times its limit. Beyond that, the figure would not help.
pub(crate) const OVERTIME: u32 = 3;

// Known mistakes.

/// Games on which a mistake is set against each other reading. One alone might agree by chance.
pub(crate) const GAMES_AGAINST_EACH_READING: usize = 3;
/// They are looked for in this many tiny games first, as those are quick to run.
pub(crate) const TINY_GAMES_FOR_MISTAKES: usize = 200;
/// Games that are rich in situations, on which a second bug would show.
pub(crate) const RICH_GAMES: usize = 50;

// Experiments on the leading situations.

/// The budget is mostly spent by then. This ends rounds that find no new game.
pub(crate) const EXPERIMENT_ROUNDS: usize = 10;
/// Situations tested in a round. The right one is nearly always among them.
pub(crate) const SITUATIONS_IN_A_ROUND: usize = 5;
/// The failing games that get variations are among this many plainest, which confound least.
pub(crate) const PLAINEST_FAILURES: usize = 30;
/// So many get them in the first round.
pub(crate) const FIRST_VARIED_GAMES: usize = 10;
/// And fewer in each later one, as making variations takes longer than running a game.
pub(crate) const FURTHER_VARIED_GAMES: usize = 5;
/// Variations tried of one game. Many are not valid.
pub(crate) const VARIATIONS_OF_A_GAME: u32 = 150;
/// The model plays each variation, and this bounds its turns for one game.
pub(crate) const TURNS_OF_VARIATIONS: u32 = 2500;
/// One variation counts for no more turns than this, so that long games get 40 too.
pub(crate) const TURNS_OF_ONE_VARIATION: u32 = TURNS_OF_VARIATIONS / 40;
/// Variations without a situation that are run in a round. One failure among them clears it.
pub(crate) const VARIATIONS_WITHOUT: usize = 4;
/// A situation that a variation loses muddles the comparison this much more than one that it gains.
pub(crate) const COST_OF_A_LOST_FEATURE: usize = 3;
/// A new game with a situation is one of this many plainest, so that rounds differ.
pub(crate) const PLAINEST_WITH: usize = 12;
/// Its twin is the nearest of this many variations.
pub(crate) const TWINS_TRIED: usize = 30;

// Ranking rules by the games that fail.

/// Most games tried are variations of each other, so this many count as one independent game.
pub(crate) const GAMES_PER_INDEPENDENT_GAME: f64 = 3.0;
/// The prior chance that some games fail for another reason.
pub(crate) const CHANCE_OF_A_SECOND_BUG: f64 = 0.05;
/// Prior odds: a bug is seldom in one direction only.
pub(crate) const GAME_ODDS_OF_ONE_WAY: f64 = 0.2;
/// The shown game fails, so a situation that it lacks needs a second bug.
pub(crate) const GAME_ODDS_IF_NOT_SHOWN: f64 = 0.1;
/// Many bugs in other rules need a background situation in order to show.
pub(crate) const GAME_ODDS_OF_BACKGROUND: f64 = 0.05;
/// A situation lists its rules by likelihood, and each next one gets this part of its weight.
pub(crate) const GAME_ODDS_OF_NEXT_RULE: f64 = 0.25;
/// Games that all pass are evidence if luck would let them less often than this.
pub(crate) const LUCK: f64 = 0.001;

// Calling a rule "likely". A wrong hint costs more than none, so all of these must hold.

/// It has this share of all weight.
pub(crate) const LIKELY_SHARE: f64 = 0.7;
/// So many games with its situation fail.
pub(crate) const LIKELY_FAILURES: usize = 3;
/// So many games without it were tried.
pub(crate) const LIKELY_OTHER_GAMES: usize = 5;
/// Those with it fail this many times as often.
pub(crate) const LIKELY_CONTRAST: f64 = 4.0;
/// If some with it pass, it has this many failures for each other one. More others mean a second bug,
/// or a situation that only makes the real one show.
pub(crate) const LIKELY_FAILURES_PER_OTHER: usize = 8;

// Ranking rules by the turns that go wrong. These were fitted to the tuning slips. A turn has far fewer
// situations than a game, so its likeliest reading is more often right.

/// Prior odds of a bug in one direction only.
pub(crate) const TURN_ODDS_OF_ONE_WAY: f64 = 0.0498;
/// Of a bug that needs no situation, but only an event of its rule.
pub(crate) const TURN_ODDS_OF_AN_EVENT: f64 = 0.0498;
/// Of each next rule on a situation's list.
pub(crate) const TURN_ODDS_OF_NEXT_RULE: f64 = 0.0302;
/// The odds grow with this power of the share of wrong turns in which a clue bears on what is wrong.
pub(crate) const POWER_OF_INVOLVEMENT: f64 = 2.5;

/// The odds of a rule that has a part in the first wrong move of the shown game.
pub(crate) const ODDS_OF_THE_WRONG_MOVE: f64 = 10.0;
/// And of one that only plays out a choice which went wrong: below those of its situation's next rule.
pub(crate) const ODDS_IF_IT_ONLY_FOLLOWS: f64 = 0.02;

// Watching.

/// Laps are counted in this many games of different lengths, so that no other loop keeps step by chance.
pub(crate) const GAMES_COUNTED: usize = 8;
/// A failing game may last too long or not long enough, so it is counted only if fewer than this pass.
pub(crate) const LEAST_GAMES_COUNTED: usize = 3;
/// A function that sets the board up may run as often as the turn loop does, so a few are tried.
pub(crate) const SITES_TRIED: usize = 3;
/// Failing games that are watched. Each has one wrong turn to learn from.
pub(crate) const WATCHED_FAILURES: usize = 20;
/// Changed copies of those, in which the same situations often go right.
pub(crate) const WATCHED_VARIATIONS: usize = 30;
/// Tiny games of all sorts, from which the variables are learnt.
pub(crate) const WATCHED_TINY_GAMES: usize = 40;
/// Of games that meet a limit only a few are watched, as each costs the whole of a run's time.
pub(crate) const WATCHED_RUNAWAYS: usize = 3;
/// A failure whose input is longer than the smallest's by more is slow to watch, and brings too much
/// into play in each turn to tell anything apart.
pub(crate) const MOST_EXTRA_BYTES: usize = 100;
/// A game with no set length is the same all along, so it is watched for this part of the usual turns.
pub(crate) const OPEN_ENDED_TURNS_DIVISOR: usize = 4;
/// The budget is checked after this many games, as their logs are read together.
pub(crate) const WATCHED_AT_ONCE: usize = 18;
/// A probe slows a program down by about this much.
pub(crate) const PROBE_SLOWDOWN: u32 = 4;
/// Snapshots that are out of step with the turns are right at the start, and at no other time. Those
/// in step follow a change in one game of this many at least.
pub(crate) const GAMES_PER_CHANGE_FOLLOWED: usize = 4;
/// A program that hangs is in its loop soon, so it is watched for the time limit divided by this.
pub(crate) const STUCK_TIME_DIVISOR: u32 = 8;
/// The shown game is watched only once, so its lists may be longer: enough for the largest board.
pub(crate) const MOST_WIDTH_SHOWN: usize = 104;
/// Steps are logged for so many turns before the wrong one: on the smallest board, more than the seeker's lap.
pub(crate) const TURNS_OF_STEPS: usize = 50;
