//! Prints the answer to a game.

fn main() -> std::process::ExitCode {
    gridsim_puzzle::main::<rudolph_rebellion::Game>()
}
