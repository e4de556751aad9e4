//! Prints the answer to a game.

fn main() -> std::process::ExitCode {
    gridsim_puzzle::main::<hide_and_seek::Game>()
}
