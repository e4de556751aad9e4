//! What the judge needs to know of this problem.

mod cases;
mod cycle;
mod misplays;
mod mistakes;
mod neighbors;
mod situations;

use std::time::Duration;

use grid_core::Grid;
use gridsim_puzzle::Puzzle;
use gridsim_puzzle::judging::{
    ContestLimits, Dice, Judgeable, Misplay, Mistake, Occurrences, Profile, Situation,
};

use gridsim_puzzle::story::Mark;

use crate::model::TURN_LIMIT;
use crate::{Color, Game};

impl Judgeable for Game {
    const PROFILES: &[Profile<Self>] = cases::PROFILES;
    const SITUATIONS: &[Situation] = situations::SITUATIONS;
    const SIZE_SITUATIONS: &[usize] = situations::SIZES;
    const ENDING_RULES: &[&str] = &["turn-limit", "four"];
    const MISTAKES: &[Mistake<Self>] = mistakes::MISTAKES;
    const MISPLAYS: &[Misplay<Self>] = misplays::MISPLAYS;
    const CONTEST_LIMITS: Option<ContestLimits> =
        Some(ContestLimits::new(Duration::from_millis(500), 512 << 20));

    fn dimensions(&self) -> Vec<(&'static str, usize)> {
        vec![("N", self.bounds().rows()), ("K", self.pieces().len())]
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

    fn with_scenery(&self, marks: &[Mark]) -> Option<Self> {
        let mut colors = Grid::filled(self.bounds(), Color::White);
        for (mark, color) in marks.iter().zip([Color::Red, Color::Blue]) {
            for &cell in &mark.cells {
                *colors.get_mut(cell)? = color;
            }
        }
        Game::new(colors, self.pieces()).ok()
    }

    /// Once a game fits a screen, halving its turns is worth about a line.
    fn size(&self) -> Vec<u32> {
        let lines = (1 + self.bounds().rows() + self.pieces().len()) as u32;
        let turns = self.solve().ending_turn.unwrap_or(TURN_LIMIT);
        let painted = self.colors().cells().iter().filter(|&&color| color != Color::White).count();
        vec![lines.max(15), lines + turns.ilog2(), turns, painted as u32]
    }
}
