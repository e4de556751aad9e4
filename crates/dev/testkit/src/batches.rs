//! A batch is held equal to the model, however its games are mixed and played.

use std::cell::Cell;
use std::iter;
use std::ops::RangeInclusive;

use allocation_counter::measure;
use fearless_simd::Level;
use gridsim_puzzle::{BatchSolver, Puzzle, Simulation};
use itertools::Itertools;
use proptest::collection::vec;
use proptest::prelude::*;

use crate::{for_all, reading};

type Answer<M> = <<M as Simulation>::Game as Puzzle>::Answer;
type Batch<M> = <<M as Simulation>::Game as Puzzle>::Batch;

/// All vector levels that this processor has, from the plain one up.
pub fn levels() -> Vec<Level> {
    let best = Level::new();
    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    let lesser = [
        best.as_sse2().map(Level::Sse2),
        best.as_sse4_2().map(Level::Sse4_2),
        best.as_avx2().map(Level::Avx2),
    ];
    #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
    let lesser: [Option<Level>; 0] = [];
    let all = [Level::fallback()].into_iter().chain(lesser.into_iter().flatten()).chain([best]);
    all.dedup_by(|a, b| std::mem::discriminant(a) == std::mem::discriminant(b)).collect()
}

/// Compares the model `M` with each public way to solve a batch, and with its answers' fast text.
#[track_caller]
pub fn agree<M: Simulation>(
    cases: u32,
    lengths: RangeInclusive<usize>,
    games: impl Strategy<Value = M::Game>,
) {
    for_all(cases, vec(games, lengths), |games| {
        let expected = games.iter().map(M::play).collect_vec();
        assert_eq!(Batch::<M>::every_turn().solve(&games).collect_vec(), expected, "every turn");
        assert_eq!(M::Game::solve_many(&games).collect_vec(), expected, "solve_many");

        let mut batch = Batch::<M>::new();
        for (games, expected) in games.chunks(50).zip(expected.chunks(50)) {
            let mut games = games.iter();
            let answers = iter::from_fn(|| batch.answer_from(&mut games)).collect_vec();
            assert_eq!(answers, expected, "a batch that has run out before");
        }
        if !games.is_empty() {
            let text = reading::batch(&games);
            let lines = expected.iter().zip(1..).map(|(it, nth)| format!("#{nth} {it}\n")).join("");
            for threads in [1, 2] {
                let printed = reading::solve::<M::Game>(text.as_bytes(), threads);
                assert_eq!(printed, (lines.clone(), None), "each game read over the last");
            }
        }
        for answer in &expected {
            let mut text = Vec::new();
            M::Game::write_answer(answer, &mut text);
            assert_eq!(text, answer.to_string().as_bytes());
        }
    });
}

/// For each of `lengths`, has `solve` answer so many of `games` at each vector level.
#[track_caller]
pub fn agree_at_every_level<M: Simulation>(
    games: &[M::Game],
    lengths: impl IntoIterator<Item = usize>,
    solve: impl Fn(Level, &[&M::Game]) -> Vec<Answer<M>>,
) {
    let answers = games.iter().map(M::play).collect_vec();
    for length in lengths {
        for_all(1, vec(0..games.len(), length), |picks| {
            let expected = picks.iter().map(|&pick| answers[pick].clone()).collect_vec();
            let picked = picks.iter().map(|&pick| &games[pick]).collect_vec();
            for level in levels() {
                assert_eq!(solve(level, &picked), expected, "{level:?}");
            }
        });
    }
}

/// A batch of `long` games allocates as often as one of `short` games of the same size.
#[track_caller]
pub fn assert_no_turn_allocates<G: Puzzle>(short: &G, long: &G) {
    let allocations = |game: &G| {
        let solve = || G::Batch::every_turn().solve(iter::repeat_n(game, 32)).count();
        measure(|| assert_eq!(solve(), 32)).count_total
    };
    assert!(allocations(short) > 0, "the counter must be able to count");
    assert_eq!(allocations(long), allocations(short));
}

/// Memory stays flat while one `long` game holds up the answers of endless `short` ones.
#[track_caller]
pub fn assert_few_answers_wait<M: Simulation>(short: &M::Game, long: &M::Game) {
    let answers = [long, short].map(M::play);
    let taken = Cell::new(0);
    let games = iter::once(long).chain(iter::repeat(short)).inspect(|_| taken.update(|n| n + 1));
    for (given, answer) in M::Game::solve_many(games).take(20_000).enumerate() {
        assert_eq!(answer, answers[given.min(1)]);
        assert!(taken.get() - given <= 4096, "{} taken for {given} answers", taken.get());
    }
}
