//! The report as a web page, with the game to step through.

use gridsim_puzzle::{Lang, Text};

use gridsim_replay::report_page::{
    Example, Excerpt, ExcerptLine, Focus, Moves, ReportPage, Source,
};
use gridsim_runner::Listing;
use itertools::Itertools;

use crate::failure::Failure;
use crate::finding::Finding;
use crate::problem::board_of;
use crate::report::paths::hide_folders;
use crate::report::{Body, Report, excerpt, moves, words};
use crate::verdict::Verdict;

impl Report {
    /// The report as one web page that needs no other file. If it points at lines of the program,
    /// it holds the whole source.
    pub fn to_html(&self, lang: Lang) -> String {
        let verdict = words::verdict(self.verdict());
        let mut page = ReportPage::new(verdict, self.verdict() == Verdict::Accepted);
        match &self.body {
            Body::Accepted(acceptance) => {
                page.tally = Some(words::all_right(self.games_run));
                page.finding = self.assurances(acceptance);
            }
            Body::CompileError(output) => page.errors = output.clone(),
            Body::Failed(failure) => {
                page.tally = Some(words::at_game(self.games_run));
                failure.fill(&mut page);
            }
        }
        page.source = self.source();
        hide_folders(&mut page);
        (self.problem.html)(&page, self.game(), lang)
    }

    /// The line of the program that the page marks, counted from 1.
    pub fn line_in_question(&self) -> Option<u32> {
        Some(self.source()?.marked?.0)
    }

    /// The program, if a line of it is in question or in the excerpt.
    fn source(&self) -> Option<Source> {
        let listing = self.listing.as_ref()?;
        let marked = match &self.body {
            Body::Accepted(_) => None,
            Body::CompileError(output) => {
                // Warnings may come first.
                let errors = output.lines().filter(|line| line.contains("error"));
                let mut lines = errors.chain([&**output]).flat_map(|it| listing.lines_named_in(it));
                lines.next().zip(Some(words::LINE_OF_MESSAGE))
            }
            Body::Failed(failure) => failure.line_in_question(listing),
        };
        let is_shown = marked.is_some() || self.excerpt().is_some();
        is_shown.then(|| Source { name: listing.name.clone(), text: listing.text.clone(), marked })
    }
}

impl Failure {
    fn fill(&self, page: &mut ReportPage) {
        page.finding = self.crash_or_limit(words::without_flag).into_iter().collect();
        page.finding.extend(self.heading());
        let rows =
            self.moves().iter().map(|it| (moves::cells(it), it.fault.is_some())).collect_vec();
        page.moves = (!rows.is_empty()).then_some(Moves { headings: moves::HEADINGS, rows });
        page.summary = self.summary();
        page.excerpt = self.excerpt.as_ref().map(|it| Excerpt {
            title: excerpt::title(it.subject),
            lines: it.lines.iter().cloned().map(line_for_the_page).collect(),
        });
        page.quotes = self.quotes().map(str::to_owned).collect();
        page.background = self.suspicions();
        let stderr = self.example.stderr.trim_end();
        page.errors = [stderr].into_iter().chain(self.other_warnings()).join("\n");
        page.example = Some(Example {
            title: self.title_of_the_game(),
            input: self.example.input.clone(),
            expected: self.example.expected.clone(),
            got: self.example.got.clone(),
            another_run: match &self.finding {
                Finding::Unsteady { other } => Some(other.got.clone()),
                _ => None,
            },
        });
        page.focus = self.focus();
    }

    fn focus(&self) -> Option<Focus> {
        let suspects = self.finding.suspects();
        let rule = suspects.and_then(|it| it.rules.first().copied());
        if let Some(divergence) = self.finding.divergence() {
            let events = divergence.events.clone();
            return Some(Focus {
                turn: divergence.turn,
                rule,
                events,
                program_board: Some(board_of(divergence)),
            });
        }
        // A crash or a hang is in the first turn that fails, whichever turn tests its rule best.
        let breakdown =
            self.first_wrong_turn.filter(|_| self.example.verdict != Verdict::WrongAnswer);
        let turn = breakdown.or(suspects.filter(|_| rule.is_some()).map(|it| it.turn));
        let turn = turn.or(suspects.and(self.first_wrong_turn))?;
        Some(Focus { turn, rule, events: Vec::new(), program_board: None })
    }

    fn line_in_question(&self, listing: &Listing) -> Option<(u32, Text)> {
        let named = self.quotes().flat_map(|quote| listing.lines_named_in(quote)).next();
        let written = self.finding.divergence().and_then(|it| it.written.as_ref());
        (named.zip(Some(words::LINE_OF_MESSAGE)))
            .or(self.endless_loop.as_ref().map(|it| (it.line, words::LINE_OF_LOOP)))
            .or(written.map(|it| (it.line, words::LINE_OF_WRITE)))
    }
}

fn line_for_the_page(it: gridsim_trace::ExcerptLine) -> ExcerptLine {
    ExcerptLine { line: it.line, function: it.function, text: it.text, values: it.values }
}
