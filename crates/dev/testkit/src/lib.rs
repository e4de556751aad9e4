//! The tests that every problem must pass, written once. A problem's test binary implements
//! [`Problem`], calls [`shared_tests!`], and adds what only it knows: its rules, its errors and its
//! kinds of game.

pub mod agreement;
pub mod allocations;
pub mod batches;
pub mod binary;
pub mod drawn;
pub mod fixtures;
pub mod judging;
pub mod programs;
mod random;
pub mod reading;
pub mod text;
pub mod words;

use std::fmt::Debug;
use std::str::FromStr;

use gridsim_puzzle::judging::Judgeable;
use gridsim_puzzle::{InputError, Simulation};
use proptest::strategy::Strategy;

pub use random::{aimed_games, distinct_cells, for_all, patch_of};

/// One problem, as the shared tests see it.
pub trait Problem {
    /// Its games.
    type Game: Judgeable + FromStr<Err = InputError>;
    /// The plain simulation.
    type Model: Simulation<Game = Self::Game>;
    /// The tuned one.
    type Engine: Simulation<Game = Self::Game>;
    /// All that a simulation tells about the board between two turns.
    type Board: Debug + PartialEq;

    /// The path of the problem's own binary.
    const BINARY: &str;

    /// Games that are mostly short, with numbers of every length that the problem takes.
    fn games_to_read() -> impl Strategy<Value = Self::Game>;

    /// Looks at the model.
    fn model_board(game: &Self::Game, model: &Self::Model) -> Self::Board;

    /// Looks at the engine.
    fn engine_board(game: &Self::Game, engine: &Self::Engine) -> Self::Board;
}

/// Declares the shared tests for the [`Problem`] of this name in the calling module.
#[macro_export]
macro_rules! shared_tests {
    ($problem:ident) => {
        $crate::shared_tests! {
            $problem,
            fixtures {
                every_fixture_gives_its_answer,
                every_workload_gives_its_answers,
                the_model_gives_them_too,
                all_are_within_the_contests_limits,
            }
            binary {
                reads_a_file_or_standard_input,
                numbers_the_answers_of_a_batch,
                notes_a_title_on_standard_error,
                answers_examples_pasted_with_their_answers,
                explains_itself,
                refuses_bad_input_with_no_answer,
                refuses_bad_arguments,
                ends_quietly_at_a_closed_pipe,
                speaks_the_locales_language,
                #[cfg(target_os = "linux")]
                reports_a_full_disk,
            }
            text {
                a_written_game_reads_back,
                a_written_batch_reads_back,
                one_typo_is_always_refused,
                the_fast_path_agrees_with_the_scanner,
            }
            judging {
                aimed_games_are_within_the_contests_limits,
                neighbours_are_within_the_contests_limits,
                the_same_dice_give_the_same_game,
                every_situation_comes_up,
                every_rule_leads_a_situation,
                names_are_unique_and_rules_exist,
                every_mistake_shows,
                every_misplay_shows_in_some_games_only,
                no_two_mistakes_always_agree,
            }
            words {
                both_rule_pages_have_the_same_rules,
                judging_speaks_both_languages,
            }
        }
    };
    ($problem:ident, $($module:ident { $($(#[$condition:meta])* $test:ident,)+ })+) => {
        $(mod $module {
            $(
                #[test]
                $(#[$condition])*
                fn $test() {
                    $crate::$module::$test::<super::$problem>();
                }
            )+
        })+
    };
}
