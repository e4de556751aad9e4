//! Prints the answer to a game.

fn main() -> std::process::ExitCode {
    gridsim_puzzle::main::<new_game_2::Game>()
}
