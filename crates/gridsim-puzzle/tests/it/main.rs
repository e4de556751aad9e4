//! The reader, on all three problems, and the judging tools. What each problem refuses for its own
//! reasons, and the properties of its text, are tested in that problem's crate.

/// Makes a test for each problem of every generic function named.
macro_rules! for_each_problem {
    ($($test:ident),+ $(,)?) => {
        $(mod $test {
            #[test]
            fn hide_and_seek() {
                super::$test::<hide_and_seek::Game>();
            }

            #[test]
            fn rudolph_rebellion() {
                super::$test::<rudolph_rebellion::Game>();
            }

            #[test]
            fn new_game_2() {
                super::$test::<new_game_2::Game>();
            }
        })+
    };
}

mod batches;
mod examples;
mod forms;
mod grammar;
mod judging;
mod pieces;
mod reports;
mod streams;
