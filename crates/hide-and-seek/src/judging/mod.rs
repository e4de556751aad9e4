//! What the judge needs to know of this problem.

mod cases;
mod misplays;
mod mistakes;
mod neighbors;
mod situations;

use gridsim_puzzle::judging::{Dice, Judgeable, Misplay, Mistake, Occurrences, Profile, Situation};

use gridsim_puzzle::story::Mark;

use crate::Game;

impl Judgeable for Game {
    const PROFILES: &[Profile<Self>] = cases::PROFILES;
    const SITUATIONS: &[Situation] = situations::SITUATIONS;
    const SIZE_SITUATIONS: &[usize] = situations::SIZES;
    const BACKGROUND_SITUATIONS: &[usize] = situations::BACKGROUND_SITUATIONS;
    const MISTAKES: &[Mistake<Self>] = mistakes::MISTAKES;
    const MISPLAYS: &[Misplay<Self>] = misplays::MISPLAYS;

    fn dimensions(&self) -> Vec<(&'static str, usize)> {
        vec![("n", self.bounds().rows()), ("m", self.runners().len()), ("h", self.trees().len())]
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
        let out_of_the_way = self.bounds().bottom_right();
        let trees_in_the_way = self.trees().filter(|&tree| tree != out_of_the_way).count();
        let lines = self.runners().len() + self.trees().len();
        vec![lines as u32, self.turns(), self.bounds().rows() as u32, trees_in_the_way as u32]
    }

    fn with_scenery(&self, marks: &[Mark]) -> Option<Self> {
        let trees = marks.first()?.cells.iter().copied();
        Game::new(self.bounds().rows() as u32, self.turns(), self.runners(), trees).ok()
    }

    fn turn_count(&self) -> Option<u32> {
        Some(self.turns())
    }

    fn with_turn_count(&self, turns: u32) -> Option<Self> {
        Game::new(self.bounds().rows() as u32, turns, self.runners(), self.trees()).ok()
    }
}
