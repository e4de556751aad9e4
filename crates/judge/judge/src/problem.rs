//! A problem and its games, whatever their types. The rest of this crate has no type parameter for
//! the problem, so it is compiled once.

use std::any::Any;
use std::fmt::{self, Debug, Display};
use std::ops::Deref;
use std::sync::Arc;

use gridsim_puzzle::judging::{ContestLimits, Dice, Judgeable, Move, Occurrences, Situation};
use gridsim_puzzle::story::{History, Mark};
use gridsim_puzzle::{Lang, Rulebook, Text};
use gridsim_replay::report_page::ReportPage;
use gridsim_replay::{ProgramBoard, comparison_picture, turn_picture};
use gridsim_trace::Divergence;

/// What the judge needs of a [`Judgeable`] problem, which explains each field.
#[derive(Debug)]
pub struct Problem {
    /// As the command line and the reports call it.
    pub name: &'static str,
    /// Its other names.
    pub aliases: &'static [&'static str],
    /// Its rule pages.
    pub rules: Rulebook,
    pub(crate) situations: &'static [Situation],
    pub(crate) size_situations: &'static [usize],
    pub(crate) background_situations: &'static [usize],
    pub(crate) ending_rules: &'static [&'static str],
    pub(crate) moves_in_order: Option<[&'static str; 2]>,
    pub(crate) status_rule: Option<&'static str>,
    pub(crate) contest_limits: Option<ContestLimits>,
    pub(crate) misplay_count: usize,
    pub(crate) rules_of_misplay: fn(usize) -> &'static [&'static str],
    pub(crate) mistakes: fn() -> Vec<Mistake>,
    pub(crate) profiles: fn() -> Vec<Profile>,
    pub(crate) game_of_profile: fn(Profile, &mut Dice) -> Game,
    pub(crate) tiny: fn(&mut Dice) -> Game,
    pub(crate) candidate: fn(&mut Dice) -> Game,
    pub(crate) html: fn(&ReportPage, Option<&Game>, Lang) -> String,
}

impl Problem {
    /// The problem whose games are `G`.
    pub const fn of<G: Judgeable>() -> &'static Self {
        &const {
            Self {
                name: G::NAME,
                aliases: G::ALIASES,
                rules: G::RULES,
                situations: G::SITUATIONS,
                size_situations: G::SIZE_SITUATIONS,
                background_situations: G::BACKGROUND_SITUATIONS,
                ending_rules: G::ENDING_RULES,
                moves_in_order: G::MOVES_IN_ORDER,
                status_rule: G::STATUS_RULE,
                contest_limits: G::CONTEST_LIMITS,
                misplay_count: G::MISPLAYS.len(),
                rules_of_misplay: |place| G::MISPLAYS[place].rules,
                mistakes: Mistake::all::<G>,
                profiles: Profile::all::<G>,
                game_of_profile: |it, dice| Game::new((G::PROFILES[it.place].generate)(dice)),
                tiny: |dice| Game::new(G::tiny(dice)),
                candidate: |dice| Game::new(G::candidate(dice)),
                html: |page, game, lang| page.to_html(game.and_then(Game::as_type::<G>), lang),
            }
        }
    }
}

/// A known wrong reading of one rule.
#[derive(Clone, Copy, Debug)]
pub struct Mistake {
    /// Its name in JSON.
    pub id: &'static str,
    /// The id of the rule that it breaks.
    pub rule: &'static str,
    /// What the program does, and what the rule wants.
    pub explanation: &'static Text,
    place: usize,
}

impl Mistake {
    fn all<G: Judgeable>() -> Vec<Self> {
        let all = G::MISTAKES.iter().enumerate();
        all.map(|(place, it)| Self { id: it.id, rule: it.rule, explanation: it.explanation, place })
            .collect()
    }
}

/// A named kind of game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Profile {
    pub(crate) name: &'static str,
    pub(crate) about: &'static Text,
    pub(crate) share: u32,
    place: usize,
}

impl Profile {
    fn all<G: Judgeable>() -> Vec<Self> {
        let all = G::PROFILES.iter().enumerate();
        all.map(|(place, it)| Self { name: it.name, about: it.about, share: it.share, place })
            .collect()
    }
}

/// A game of any problem. `Display` writes it in the contest's input format.
#[derive(Clone, Debug)]
pub struct Game(Arc<dyn AnyGame>);

impl Game {
    /// Takes a problem's own game.
    pub fn new(game: impl Judgeable) -> Self {
        Self(Arc::new(game))
    }

    /// The problem's own game, if it is a `G`.
    pub fn as_type<G: Judgeable>(&self) -> Option<&G> {
        (&*self.0 as &dyn Any).downcast_ref()
    }
}

impl Deref for Game {
    type Target = dyn AnyGame;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for Game {
    fn eq(&self, other: &Self) -> bool {
        self.0.equals(other)
    }
}

impl Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Display::fmt(&self.0, f)
    }
}

/// What the judge asks of a [`Game`]. [`Judgeable`] explains the methods that it has too. Answers are
/// text, as the contest wants them.
pub trait AnyGame: Any + Debug + Display + Send + Sync {
    fn problem(&self) -> &'static Problem;
    fn equals(&self, other: &Game) -> bool;
    fn answer(&self) -> String;
    fn answer_with_mistake(&self, mistake: Mistake) -> String;
    fn answer_with_misplay(&self, place: usize, at: Move) -> Option<String>;
    fn occurrences(&self) -> Occurrences;
    fn history(&self, most_turns: usize) -> History;
    fn dimensions(&self) -> Vec<(&'static str, usize)>;
    fn size(&self) -> Vec<u32>;
    fn turn_count(&self) -> Option<u32>;
    fn with_turn_count(&self, turns: u32) -> Option<Game>;
    fn with_scenery(&self, marks: &[Mark]) -> Option<Game>;
    fn tweaked(&self, dice: &mut Dice) -> Option<Game>;
    fn smaller(&self) -> Vec<Game>;
    /// `None` if it is too large to draw.
    fn turn_picture(&self, turn: u32, rule: &str, lang: Lang) -> Option<String>;
    /// The same, with the program's own board.
    fn divergence_picture(
        &self,
        divergence: &Divergence,
        rule: Option<&str>,
        lang: Lang,
    ) -> Option<String>;
}

impl<G: Judgeable> AnyGame for G {
    fn problem(&self) -> &'static Problem {
        Problem::of::<G>()
    }

    fn equals(&self, other: &Game) -> bool {
        other.as_type() == Some(self)
    }

    fn answer(&self) -> String {
        self.solve().to_string()
    }

    fn answer_with_mistake(&self, mistake: Mistake) -> String {
        (G::MISTAKES[mistake.place].answer)(self).to_string()
    }

    fn answer_with_misplay(&self, place: usize, at: Move) -> Option<String> {
        Some((G::MISPLAYS[place].answer)(self, at)?.to_string())
    }

    fn occurrences(&self) -> Occurrences {
        Judgeable::occurrences(self)
    }

    fn history(&self, most_turns: usize) -> History {
        History::of(self, most_turns)
    }

    fn dimensions(&self) -> Vec<(&'static str, usize)> {
        Judgeable::dimensions(self)
    }

    fn size(&self) -> Vec<u32> {
        Judgeable::size(self)
    }

    fn turn_count(&self) -> Option<u32> {
        Judgeable::turn_count(self)
    }

    fn with_turn_count(&self, turns: u32) -> Option<Game> {
        Judgeable::with_turn_count(self, turns).map(Game::new)
    }

    fn with_scenery(&self, marks: &[Mark]) -> Option<Game> {
        Judgeable::with_scenery(self, marks).map(Game::new)
    }

    fn tweaked(&self, dice: &mut Dice) -> Option<Game> {
        Judgeable::tweaked(self, dice).map(Game::new)
    }

    fn smaller(&self) -> Vec<Game> {
        Judgeable::smaller(self).into_iter().map(Game::new).collect()
    }

    fn turn_picture(&self, turn: u32, rule: &str, lang: Lang) -> Option<String> {
        turn_picture(self, turn, Some(rule), lang).ok()
    }

    fn divergence_picture(
        &self,
        divergence: &Divergence,
        rule: Option<&str>,
        lang: Lang,
    ) -> Option<String> {
        comparison_picture(self, divergence.turn, &board_of(divergence), rule, lang).ok()
    }
}

pub(crate) fn board_of(Divergence { actors, scenery, cells, .. }: &Divergence) -> ProgramBoard {
    ProgramBoard { actors: actors.clone(), scenery: scenery.clone(), cells: cells.clone() }
}
