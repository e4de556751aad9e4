//! Films many games, and learns from them which variables hold the state.

use gridsim_puzzle::judging::Judgeable;

use super::camera::{Blind, Camera, Subject};
use super::film::Film;
use super::trust::Trusted;
use super::{matcher, sites, words};
use crate::inquiry::harness::Harness;
use crate::inquiry::lab::{Budget, Lab};

const GAMES_AT_ONCE: usize = 18;
const SITES_TRIED: usize = 3;
/// A probe slows a program down by about this much.
const SLOWDOWN: u32 = 4;

pub(super) struct Study {
    pub(super) camera: Camera,
    pub(super) trusted: Trusted,
    /// Of the first subjects, or all.
    pub(super) films: Vec<Film>,
}

impl Study {
    pub(super) fn of<G: Judgeable>(
        lab: &mut Lab<G>,
        subjects: &[Subject<G>],
    ) -> Result<Self, Blind> {
        let time =
            if lab.verdict.is_runaway() { lab.time } else { lab.time.saturating_mul(SLOWDOWN) };
        let sites = sites::once_a_turn(Camera { site: None, time }, lab)?;

        // A function that sets the board up may run as often as the turn loop does, and sooner.
        let mut best: Option<Self> = None;
        for site in sites.into_iter().take(SITES_TRIED) {
            let new = Self::with(Camera { site: Some(site), time }, lab.harness, subjects)?;
            if new.followed() > best.as_ref().map_or(0, Self::followed) {
                best = Some(new);
            }
            if best.as_ref().is_some_and(Self::follows_well) {
                break;
            }
        }
        // Snapshots that are out of step with the turns are right at the start, and at no other time.
        best.filter(|it| 4 * it.followed() >= it.films.len()).ok_or(Blind::Because(words::NO_MATCH))
    }

    fn with<G: Judgeable>(
        camera: Camera,
        harness: &mut Harness,
        subjects: &[Subject<G>],
    ) -> Result<Self, Blind> {
        let mut budget = Budget::new(2 * subjects.len());
        let mut films = Vec::new();
        for some in subjects.chunks(GAMES_AT_ONCE) {
            if !budget.is_spent() {
                let new = camera.film(harness, some)?;
                new.iter().for_each(|film| budget.charge(&film.outcome));
                films.extend(new);
            }
        }
        Ok(Self { camera, trusted: Trusted::among(matcher::find(&films), &films), films })
    }

    fn followed(&self) -> usize {
        self.trusted.leads.iter().map(|lead| lead.followed).sum()
    }

    fn follows_well(&self) -> bool {
        let mut positions = self.trusted.leads.iter().filter(|it| it.holder.aspect().is_position());
        positions.any(|lead| lead.followed >= lead.broken())
    }
}
