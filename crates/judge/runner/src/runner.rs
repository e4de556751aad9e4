//! All that the judge asks of whoever runs the program.

use std::time::Duration;

use gridsim_puzzle::Text;

use crate::error::Error;
use crate::listing::Listing;
use crate::run::{Job, Limits, Run, Start};

const NO_PROBE: Text =
    Text::fixed("there is no probe for it", "이 프로그램에 맞는 관찰용 코드가 없습니다");

/// Runs one program, each time as if it had never run before.
pub trait Runner {
    /// What the program may use for one game.
    fn limits(&self) -> Limits;

    /// The time that a program which may hang is given a part or a multiple of, in runs on which no
    /// verdict rests. A runner whose time limit is generous gives less, so that a hang is cheap.
    fn time_for_tries(&self) -> Duration {
        self.limits().time
    }

    /// Returns the jobs' runs in order. It shows each run to `stop`, with the job's place, and may
    /// leave out those after the first for which that is `true`.
    fn run(&mut self, jobs: &[Job], start: Start, stop: ShouldStop) -> Result<Vec<Run>, Error>;

    /// Says that [`Self::watch`] will be called soon.
    fn prepare_to_watch(&mut self) {}

    /// As [`Self::run`], but with a probe in the program, which takes the order that comes with each
    /// job and fills [`Run::log`]. `docs/watching.md` gives the form of both.
    fn watch(
        &mut self,
        _jobs: &[(Job, String)],
        _start: Start,
        _stop: ShouldStop,
    ) -> Result<Watched, Error> {
        Ok(Watched::Unable(NO_PROBE))
    }

    /// The program's text, if it is known.
    fn listing(&self) -> Option<Listing> {
        None
    }

    /// What is known of the program besides its output. With an `input`, it may take the time to
    /// run it on that under checks.
    fn tool_notes(&mut self, _input: Option<&str>) -> Result<ToolNotes, Error> {
        Ok(ToolNotes::default())
    }

    /// Why a contest might yet refuse the program, which has passed these jobs. Of the heaviest, the
    /// largest comes first.
    fn caveats(&mut self, _heaviest: &[Job], _smallest: &[Job]) -> Result<Vec<Text>, Error> {
        Ok(Vec::new())
    }

    /// The time that a contest gives this program, where it gives a C++ program `time`.
    fn contest_time(&self, time: Duration) -> Duration {
        time
    }
}

/// Hears of each run as it ends, perhaps on another thread, and says whether it is the last one wanted.
pub type ShouldStop<'a> = &'a (dyn Fn(usize, &Run) -> bool + Sync);

/// What came of [`Runner::watch`].
#[derive(Clone, Debug)]
pub enum Watched {
    /// The jobs' runs. No verdict rests on them.
    Runs(Vec<Run>),
    /// The program can have no probe, for this reason: a clause.
    Unable(Text),
}

/// What the compiler and the sanitizers say of a program.
#[derive(Clone, Debug, Default)]
pub struct ToolNotes {
    /// The compiler's warnings about likely bugs, a line each.
    pub warnings: Vec<String>,
    /// What a run under checks found, and where.
    pub checks: Vec<String>,
    /// What the user might do about the way that the program is run.
    pub advice: Option<Text>,
}
