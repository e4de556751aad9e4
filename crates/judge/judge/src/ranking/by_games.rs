//! Weighs situations by how well each tells failing games from passing ones.

use gridsim_puzzle::judging::Occurrence;
use itertools::Itertools;

use crate::games::features::Feature;
use crate::problem::{Game, Problem};
use crate::ranking::rules::{Clue, Ranking};
use crate::ranking::split::{Split, TriedGames};
use crate::runs::trials::Trials;
use crate::tuning::{
    GAME_ODDS_IF_NOT_SHOWN, GAME_ODDS_OF_BACKGROUND, GAME_ODDS_OF_NEXT_RULE, GAME_ODDS_OF_ONE_WAY,
    LIKELY_CONTRAST, LIKELY_FAILURES, LIKELY_FAILURES_PER_OTHER, LIKELY_OTHER_GAMES, LUCK,
};

/// A situation with which games fail more often than without.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Suspect {
    pub(crate) feature: Feature,
    /// Where the shown game has it.
    pub(crate) occurrence: Option<Occurrence>,
    pub(crate) split: Split,
    /// The split's score, with the prior odds.
    pub(crate) log_weight: f64,
}

impl Suspect {
    fn new(
        problem: &Problem,
        feature: Feature,
        occurrence: Option<Occurrence>,
        split: Split,
    ) -> Self {
        let mut odds = 1.0;
        if occurrence.is_none() {
            odds *= GAME_ODDS_IF_NOT_SHOWN;
        }
        if feature.way().is_some() {
            odds *= GAME_ODDS_OF_ONE_WAY;
        }
        if feature.is_among(problem.background_situations) {
            odds *= GAME_ODDS_OF_BACKGROUND;
        }
        Self { feature, occurrence, split, log_weight: split.score + odds.ln() }
    }

    /// Whether it does better than the hypothesis that `all` games fail alike.
    fn is_evidence(&self, all: Split) -> bool {
        let without = self.split.without;
        let by_luck = (1.0 - all.with.rate()).powi(without.passed as i32);
        without.passed > 0 && (self.split.beats(all) || (without.failed == 0 && by_luck < LUCK))
    }

    /// Whether a reader would agree, on seeing the counts.
    fn is_plain(&self) -> bool {
        let Split { with, without, .. } = self.split;
        let has_enough_games =
            with.failed >= LIKELY_FAILURES && without.games() >= LIKELY_OTHER_GAMES;
        let stands_out = with.rate() >= LIKELY_CONTRAST * without.rate();
        let explains_enough =
            with.passed == 0 || with.failed >= LIKELY_FAILURES_PER_OTHER * without.failed;
        has_enough_games && stands_out && explains_enough
    }
}

/// What the games that were tried say of the rules.
pub(crate) struct GameClues {
    problem: &'static Problem,
    /// The likeliest first.
    pub(crate) suspects: Vec<Suspect>,
    /// Empty if no suspect is evidence.
    pub(crate) ranking: Ranking,
}

impl GameClues {
    /// Only the rules that `shown`, a failing game, brings into play are ranked.
    pub(crate) fn of(trials: &Trials, shown: &Game) -> Self {
        let problem = shown.problem();
        let games = TriedGames::of(trials);
        let occurrences = shown.occurrences();
        let suspect = |feature: Feature| {
            let occurrence = occurrences.iter().find(|&it| Feature::of(it) == feature);
            let split = games.split(&games.having(|case| case.has(feature)));
            Suspect::new(problem, feature, occurrence, split)
        };
        let features =
            games.features_of_failures().filter(|it| !it.is_among(problem.size_situations));
        let mut suspects = features.map(suspect).collect_vec();
        suspects.retain(|it| it.split.with.rate() > it.split.without.rate());
        suspects.sort_by(|a, b| b.log_weight.total_cmp(&a.log_weight));

        let all = games.split(&games.having(|_| true));
        let mut ranking = Ranking::default();
        if suspects.iter().any(|suspect| suspect.is_evidence(all)) {
            let clues = suspects.iter().map(|it| (Clue::Situation(it.feature), it.log_weight));
            ranking = Ranking::new(problem, &clues.collect_vec(), GAME_ODDS_OF_NEXT_RULE);
        }
        ranking.retain(|rule| {
            occurrences.iter().any(|it| problem.situations[it.situation].rules.contains(&rule))
        });
        Self { problem, suspects, ranking }
    }

    /// The shown game's best evidence against the leading rule, if that rule stands out and the
    /// evidence is plain.
    pub(crate) fn likely_cause(&self) -> Option<Suspect> {
        let rule = self.ranking.clear_leader()?;
        let mut shown = self.suspects.iter().copied().filter(|it| it.occurrence.is_some());
        let best = shown.find(|it| it.feature.situation(self.problem).rules.first() == Some(&rule));
        best.filter(Suspect::is_plain)
    }
}
