//! `gridsim judge`: the judge's report, with the replay's picture and page.

use std::env::{self, args_os};
use std::ffi::OsString;
use std::path::Path;
use std::process::ExitCode;
use std::sync::Once;

use gridsim_judge::{Appendix, Options, Progress, Report, Submission, Verdict};
use gridsim_puzzle::judging::Judgeable;
use gridsim_replay::{Replayable, comparison_picture, turn_picture};

use crate::args::Judge;
use crate::problems::Problem;
use crate::stop::Stop;
use crate::words::{self, lang, say};
use crate::{destination, output, signals};

pub(crate) fn run<G: Judgeable + Replayable>(args: &Judge) -> Result<ExitCode, Stop> {
    destination::check(args.html.as_deref(), &args.command)?;
    let report = judge::<G>(args)?;
    // The report took a while, so it is printed even if it cannot be kept.
    let saved = args.save.as_deref().map_or(Ok(None), |folder| report.save(folder));
    let appendix = || appendix(&report, saved.clone().ok().flatten().as_deref());
    output::print_verdict(if args.json {
        report.to_json(lang()) + "\n"
    } else {
        report.to_text(lang(), &appendix())
    })?;
    args.html.as_deref().map_or(Ok(()), |path| write_page(&report, path))?;
    saved?;
    if report.was_interrupted() {
        return Err(Stop::Interrupted);
    }
    Ok(if report.verdict() == Verdict::Accepted { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn judge<G: Judgeable>(args: &Judge) -> Result<Report<G>, Stop> {
    let mut options = Options::default();
    options.seed = args.seed;
    options.games = args.games;
    options.cases = args.cases.clone();
    options.lang = lang();
    options.form = args.form;
    options.input_file = args.input_file.clone();
    options.other_problems = Problem::all().map(Problem::for_the_judge).collect();
    options.time_limit = args.time_limit;
    options.memory_limit = args.memory_limit;
    options.output_limit = args.output_limit;
    options.sanitize = args.sanitize;
    options.threads = args.threads;
    // Until the build there is nothing to clean up, and Ctrl-C must end the wait for a pasted game.
    let catching = Once::new();
    let catch_signals = || {
        if let Err(Stop::Unable(reason)) = signals::catch(options.interrupt.clone()) {
            output::tell(&words::NOTE, &reason);
        }
    };

    let submission = args
        .source
        .clone()
        .map_or_else(|| Submission::Command(args.command.clone()), Submission::Source);
    let bar = output::progress_bar(1);
    let report = gridsim_judge::judge(&submission, &options, |progress| match progress {
        Progress::Stage(name, runs) => {
            catching.call_once(catch_signals);
            bar.set_message(say(name));
            bar.update(|state| {
                state.set_len(runs as u64);
                state.set_pos(0);
            });
        }
        Progress::Note(note) => bar.suspend(|| output::tell(&words::NOTE, &say(note))),
        Progress::Found(example) => bar.suspend(|| output::tell_styled(&example.to_text(lang()))),
        _ => bar.inc(u64::from(Some(bar.position()) < bar.length())),
    });
    Ok(report?)
}

fn appendix<G: Judgeable + Replayable>(report: &Report<G>, saved: Option<&Path>) -> Appendix {
    let mut appendix = Appendix::default();
    let shown = report.game().zip(report.turn_that_matters());
    appendix.picture = picture(report);
    let replay = [own_name(), "replay".into(), G::NAME.into()].into_iter();
    appendix.replay = shown.and_then(|_| printable_command(replay.chain(saved.map(Into::into))));
    appendix.replay_needs_paste = saved.is_none();
    appendix.rerun = printable_command([own_name()].into_iter().chain(args_os().skip(1)));
    appendix
}

/// Someone who has only unpacked the archive works in its folder, which is not on the `PATH`.
fn own_name() -> OsString {
    let is_here =
        env::current_exe().is_ok_and(|it| it.parent() == env::current_dir().ok().as_deref());
    Path::new(if is_here { "." } else { "" }).join("gridsim").into()
}

fn picture<G: Judgeable + Replayable>(report: &Report<G>) -> Option<String> {
    let game = report.game()?;
    let rule = report.rules().first().copied();
    match report.failure()?.divergence() {
        Some(it) => comparison_picture(game, it.turn, &it.actors, &it.cells, rule, lang()).ok(),
        None => turn_picture(game, report.turn_that_matters()?, Some(rule?), lang()).ok(),
    }
}

/// A command with escape codes is left out: raw it would drive the terminal, and altered it would
/// not work.
fn printable_command(words: impl Iterator<Item = OsString>) -> Option<Vec<OsString>> {
    let is_printable =
        |word: &OsString| !word.to_string_lossy().contains(output::drives_a_terminal);
    words.map(|word| Some(word).filter(is_printable)).collect()
}

fn write_page<G: Judgeable + Replayable>(report: &Report<G>, path: &Path) -> Result<(), Stop> {
    if report.verdict() == Verdict::Accepted {
        output::tell(&words::NOTE, &say(&words::NO_PAGE));
        return Ok(());
    }
    destination::write_page(&report.to_html(lang()), path)
}
