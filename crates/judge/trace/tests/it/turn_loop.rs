//! Which loop plays the turns.

use gridsim_trace::{Laps, Pace, Site, sites_that_keep};

/// A game of so many `turns`, in which the sites, from 1, have so many `laps` each.
fn game(turns: usize, laps: &[usize]) -> Laps {
    let sites = (1..).zip(laps).flat_map(|(site, &count): (Site, _)| vec![site; count]);
    Laps { sites: sites.collect(), turn_counts: vec![turns], actors: 4, is_reliable: true }
}

#[test]
fn a_site_runs_once_a_turn_or_once_more() {
    let games = [3, 5, 9].map(|turns| game(turns, &[5, turns + 1, 2 * turns, turns]));
    assert_eq!(sites_that_keep(Pace::OnceATurn, &games), [2, 4]);
}

#[test]
fn a_site_that_fits_one_game_by_chance_is_none() {
    let games = [3, 5, 9].map(|turns| game(turns, &[5, 3 * turns]));
    assert_eq!(sites_that_keep(Pace::OnceATurn, &games), []);
}

#[test]
fn games_that_pass_outweigh_those_that_fail() {
    let failing = |turns| Laps { is_reliable: false, ..game(turns, &[99, turns]) };
    assert_eq!(sites_that_keep(Pace::OnceATurn, &[game(3, &[3, 99]), failing(5), failing(9)]), [1]);
}

#[test]
fn a_loop_may_run_a_turn_too_few_or_once_a_move() {
    let games = [3, 5, 9].map(|turns| game(turns, &[5, turns - 1, 4 * turns - 2]));
    assert_eq!(sites_that_keep(Pace::WithoutTheLastTurn, &games), [2]);
    assert_eq!(sites_that_keep(Pace::OnceAMove, &games), [3]);
}
