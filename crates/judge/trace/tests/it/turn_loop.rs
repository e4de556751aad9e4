//! Which loop plays the turns.

use gridsim_trace::{Laps, Site, sites_run_once_a_turn};

/// A game of so many `turns`, in which the sites, from 1, have so many `laps` each.
fn game(turns: usize, laps: &[usize]) -> Laps {
    let sites = (1..).zip(laps).flat_map(|(site, &count): (Site, _)| vec![site; count]);
    Laps { sites: sites.collect(), turn_counts: vec![turns], is_reliable: true }
}

#[test]
fn a_site_runs_once_a_turn_or_once_more() {
    let games = [3, 5, 9].map(|turns| game(turns, &[5, turns + 1, 2 * turns, turns]));
    assert_eq!(sites_run_once_a_turn(&games), [2, 4]);
}

#[test]
fn a_site_that_fits_one_game_by_chance_is_none() {
    let games = [3, 5, 9].map(|turns| game(turns, &[5, 3 * turns]));
    assert_eq!(sites_run_once_a_turn(&games), []);
}

#[test]
fn games_that_pass_outweigh_those_that_fail() {
    let failing = |turns| Laps { is_reliable: false, ..game(turns, &[99, turns]) };
    assert_eq!(sites_run_once_a_turn(&[game(3, &[3, 99]), failing(5), failing(9)]), [1]);
}
