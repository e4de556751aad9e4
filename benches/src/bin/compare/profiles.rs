//! The whole process on each profile of `gridsim gen`, with either kind of line end.

use anyhow::{Result, ensure};
use gridsim_benches::machine::on_one_core;
use gridsim_benches::programs::Programs;
use gridsim_benches::samples::{ROUNDS, Samples};
use gridsim_puzzle::judging::Judgeable;

use crate::Race;

pub(crate) const HEADING: &str = "\
| Profile | Games | LF: C++ (ms) | Ours (ms) | Whole process | CRLF: C++ (ms) | Ours (ms) | Whole process |
|---|--:|--:|--:|--:|--:|--:|--:|";

const GAMES: usize = 10_000;
/// Hide-and-seek's `largest` would take a gigabyte, so it gets fewer games.
const MOST_BYTES: usize = 32 << 20;

pub(crate) fn all() -> Vec<Race> {
    let races = of::<hide_and_seek::Game>().chain(of::<rudolph_rebellion::Game>());
    races.chain(of::<new_game_2::Game>()).collect()
}

fn of<G: Judgeable>() -> impl Iterator<Item = Race> {
    G::PROFILES.iter().map(|profile| Race {
        name: format!("gen.{}.{}", G::NAME, profile.name),
        run: Box::new(|programs| on_one_core(|| race(programs, G::NAME, profile.name))),
    })
}

fn race(programs: &Programs, problem: &str, profile: &str) -> Result<String> {
    let baseline = programs.baseline(problem)?;
    let bytes_each = programs.generate(problem, profile, 10)?.len() / 10;
    let games = GAMES.min(MOST_BYTES / bytes_each);
    let text = programs.generate(problem, profile, games)?;
    let mut row = format!("| {problem}.{profile} | {games} |");
    for line_end in ["\n", "\r\n"] {
        let input = programs.save("profile", &text.replace('\n', line_end))?;
        let mut milliseconds = Samples::default();
        for _ in 0..ROUNDS {
            let theirs = programs.run(baseline(), &input)?;
            let ours = programs.run(programs.ours(problem, 1), &input)?;
            let agree = theirs.answers.lines().eq(ours.answers.lines());
            ensure!(agree, "the answers differ on {problem}.{profile}");
            milliseconds.add(theirs.time.as_secs_f64() * 1e3, ours.time.as_secs_f64() * 1e3);
        }
        row += &format!(" {milliseconds} |");
    }
    Ok(row)
}
