//! `gridsim judge`.

use std::io::Write;

use gridsim_exec::{Interrupt, ProcessRunner, Submission};
use gridsim_judge::{Counterexample, Game, Invocation, Problem, Progress, Report, Verdict};
use gridsim_puzzle::judging::{Judgeable, case_files};
use gridsim_replay::Destination;

use crate::args::Judge;
use crate::language::{lang, say};
use crate::stop::Stop;
use crate::{output, problems, words};

pub(crate) fn judge<G: Judgeable>(args: &Judge) -> Result<(), Stop> {
    let page = Destination::new(args.html.as_deref(), problems::of_file, &args.command)?;
    let read =
        |path| case_files::read::<G>(path, lang(), args.no_shrink, problems::of_file, output::note);
    let own = args.cases.as_deref().map(read).transpose()?.unwrap_or_default();
    let own = own.into_iter().map(|games| games.into_iter().map(Game::new).collect());
    let report = run(Problem::of::<G>(), own.collect(), args)?;

    // The report took a while, so it is printed even if it cannot be kept.
    let is_too_long = |it: &Counterexample| !args.json && !it.is_short();
    let kept = report.counterexample().filter(|it| args.save.is_some() || is_too_long(it));
    let saved =
        kept.map(|it| case_files::save(args.save.as_deref(), G::NAME, &it.input, &it.expected));
    let invocation = Invocation {
        program: gridsim_exec::own_name(),
        arguments: std::env::args_os().skip(1).collect(),
        saved_game: saved.clone().and_then(Result::ok).map(Into::into),
    };
    output::print_verdict(if args.json {
        report.to_json(lang()) + "\n"
    } else {
        report.to_text(lang(), Some(&invocation))
    })?;
    let is_accepted = report.verdict() == Verdict::Accepted;
    if args.html.is_some() && is_accepted {
        output::note(&words::NO_PAGE);
    } else if args.html.is_some() {
        page.write_page(&report.to_html(lang()))?;
    }
    saved.transpose()?;
    if report.was_interrupted() {
        return Err(Stop::Interrupted);
    }
    if is_accepted { Ok(()) } else { Err(Stop::Failed) }
}

fn run(problem: &'static Problem, own: Vec<Vec<Game>>, args: &Judge) -> Result<Report, Stop> {
    let Judge { seed, games, form, time_limit, memory_limit, output_limit, .. } = *args;
    let which_games = gridsim_judge::Options {
        seed,
        games,
        own,
        form,
        shrinks: !args.no_shrink,
        other_problems: problems::all(),
    };
    let how_to_run = gridsim_exec::Options {
        input_file: args.input_file.clone(),
        time_limit,
        memory_limit,
        output_limit,
        sanitize: args.sanitize,
        python: args.python.clone(),
        threads: args.threads,
        interrupt: Interrupt::new(),
    };
    let submission = match &args.source {
        Some(path) => Submission::Source(path.clone()),
        None => Submission::Command(args.command.clone()),
    };
    // Only now is there anything to clean up. Before, Ctrl-C must end the wait for a pasted game.
    how_to_run.interrupt.catch_signals()?;
    let bar = output::progress_bar(1);
    let show = |progress: Progress| match progress {
        Progress::Stage(name, runs) => {
            bar.set_message(say(name));
            bar.set_length(runs as u64);
            bar.set_position(0);
        }
        Progress::Ran => bar.inc(u64::from(Some(bar.position()) < bar.length())),
        // The user's words in it are harmless already, and its styles are to be kept.
        Progress::Found(it) => {
            _ = bar.suspend(|| writeln!(anstream::stderr(), "{}", it.to_text(lang())));
        }
    };
    let build = || ProcessRunner::build(&submission, &how_to_run);
    Ok(gridsim_judge::judge(problem, build, &which_games, show)?)
}
