//! What the judge needs to know of this problem.

mod cases;
mod misplays;
mod mistakes;
mod neighbors;
mod situations;

use gridsim_puzzle::judging::{Dice, Judgeable, Misplay, Mistake, Occurrences, Profile, Situation};

use crate::Game;

impl Judgeable for Game {
    const PROFILES: &[Profile<Self>] = cases::PROFILES;
    const SITUATIONS: &[Situation] = situations::SITUATIONS;
    const SIZE_SITUATIONS: &[usize] = situations::SIZES;
    const BACKGROUND_SITUATIONS: &[usize] = situations::BACKGROUND_SITUATIONS;
    const ENDING_RULES: &[&str] = &["game-end"];
    const MOVES_IN_ORDER: Option<[&str; 2]> = Some(["santa-move", "santa-order"]);
    const STATUS_RULE: Option<&str> = Some("stun");
    const MISTAKES: &[Mistake<Self>] = mistakes::MISTAKES;
    const MISPLAYS: &[Misplay<Self>] = misplays::MISPLAYS;

    fn dimensions(&self) -> Vec<(&'static str, usize)> {
        vec![("N", self.bounds().rows()), ("P", self.santas().len())]
    }

    fn occurrences(&self) -> Occurrences {
        situations::occurrences(self)
    }

    fn tiny(dice: &mut Dice) -> Self {
        cases::tiny(dice)
    }

    fn candidate(dice: &mut Dice) -> Self {
        cases::candidate(dice)
    }

    fn tweaked(&self, dice: &mut Dice) -> Option<Self> {
        neighbors::tweaked(self, dice)
    }

    fn smaller(&self) -> Vec<Self> {
        neighbors::smaller(self)
    }

    fn size(&self) -> Vec<u32> {
        let is_shuffled = !self.santas().is_sorted_by_key(|(id, _)| id);
        let (side, powers) = (self.bounds().rows() as u32, self.powers());
        vec![
            self.santas().len() as u32,
            self.turns(),
            side,
            is_shuffled.into(),
            powers.rudolph + powers.santa,
        ]
    }

    fn turn_count(&self) -> Option<u32> {
        Some(self.turns())
    }

    fn with_turn_count(&self, turns: u32) -> Option<Self> {
        Game::new(self.bounds().rows() as u32, turns, self.powers(), self.rudolph(), self.santas())
            .ok()
    }
}
