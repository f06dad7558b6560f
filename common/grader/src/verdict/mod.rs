//! From a student's file to its report: read, check the rule, compile, run, mark, explain.

mod checks;
mod diagnosis;
mod explain;
mod marks;
mod passes;
mod picture;
mod runaway;

pub use checks::Fault;

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::thread;
use std::time::Duration;

use anyhow::Result;
use common::mistakes::STATE_KEPT_BETWEEN_CALLS;

use crate::child::{self, Build, Limit, Program};
use crate::replay::Recording;
use crate::source::{self, Signature};
use crate::{About, Exercise, Report, Request, Status};
use marks::Marks;
use passes::Pass;

const LARGEST_FILE_KIB: u64 = 256;
const DEEPEST_NESTING: usize = 200;
/// Parsing recurses as deeply as the student's code nests.
const PARSER_STACK_BYTES: usize = 256 << 20;
/// Enough to record the start of a call that is known not to end.
const TIME_TO_RECORD_A_RUNAWAY: Duration = Duration::from_millis(250);

const RULE: &str = "An exercise may use only `common` and the standard library, and no other source \
                    file, file system, environment, process, network or `unsafe`.";

/// Grades the file of `request` as an answer to `exercise`.
pub fn grade(exercise: &Exercise, about: &About, request: &Request) -> Result<Report> {
    let grading = Grading { exercise, about, request, signature: Signature::of(exercise.stub)? };
    thread::scope(|scope| {
        let builder = thread::Builder::new().stack_size(PARSER_STACK_BYTES);
        let worker = builder.spawn_scoped(scope, || grading.grade())?;
        worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
    })
}

struct Grading<'a> {
    exercise: &'a Exercise,
    about: &'a About,
    request: &'a Request,
    signature: Signature,
}

impl Grading<'_> {
    fn grade(&self) -> Result<Report> {
        let file = &self.request.file;
        let source = match self.read() {
            Ok(source) => source,
            Err(problem) => {
                return Ok(self.zero(Status::DoesNotCompile, format!("{file} {problem}")));
            }
        };
        if source::is_unchanged(&source, self.exercise.stub) {
            child::prepare(&self.request.cache);
            let message = format!("Not started. The task is at the top of {file}.");
            return Ok(self.zero(Status::NotStarted, message));
        }
        let pass = Pass::of(&source, self.request);
        if let Some(report) = pass.recall() {
            return Ok(report);
        }
        let report = self.grade_edited(&source)?;
        pass.remember(&report);
        Ok(report)
    }

    fn grade_edited(&self, source: &str) -> Result<Report> {
        let file = &self.request.file;
        let tokens = source.parse().ok();
        let is_checked = tokens.is_some();
        if let Some(breach) = tokens.and_then(|tokens| source::breach(tokens, &self.about.package))
        {
            let report = self.zero(Status::Failed, format!("In {file}, {breach}.\n{RULE}"));
            return Ok(Report { broke_rule: true, ..report });
        }

        let refused = |message| self.zero(Status::DoesNotCompile, message);
        Ok(match child::build(source, &self.signature, &self.request.cache)? {
            Build::Built(program) if is_checked => self.run(&program, source)?,
            Build::Built(_) => refused(format!("{file} has a token that the grader cannot read.")),
            Build::Refused(messages) => {
                let errors = child::diagnostics(&messages, file, &self.signature);
                refused(format!("It does not compile.\n{}", explain::shorten(&errors, 60)))
            }
            Build::OutOfTime => {
                let message =
                    "It does not finish compiling. Look for a macro or a `const` that never ends.";
                Report { timed_out: true, ..refused(message.into()) }
            }
        })
    }

    /// The text of the file, or what is wrong with it.
    fn read(&self) -> Result<String, String> {
        let bytes = read_start(&self.request.source).map_err(|error| {
            format!(
                "cannot be read: {error}.\nFor a new one: cargo grade reset {}",
                self.about.name
            )
        })?;
        if bytes.len() as u64 > LARGEST_FILE_KIB << 10 {
            return Err(format!(
                "is over {LARGEST_FILE_KIB} KiB, which is too large for an exercise."
            ));
        }
        let text =
            String::from_utf8(bytes).map_err(|_| "is not UTF-8. Save it in that encoding.")?;
        let text = text.trim_start_matches('\u{feff}');
        // rustc skips such a line and the rule's check would not, so they could see different code.
        if text.starts_with("#!") && !text.starts_with("#![") {
            return Err("starts with `#!`, like a script. Remove that line.".into());
        }
        if source::nesting(text) > DEEPEST_NESTING {
            return Err(format!("nests brackets more than {DEEPEST_NESTING} deep."));
        }
        Ok(text.replace("\r\n", "\n"))
    }

    fn run(&self, program: &Program, source: &str) -> Result<Report> {
        let cases = self.exercise.cases(self.request.seed);
        let outcomes = program.run(&cases, self.request.time_limit)?;
        let marks = Marks::new(&cases, &outcomes);
        let mut report = self.zero(marks.status(), String::new());
        report.score = marks.score(self.request.points);
        report.timed_out = outcomes.iter().any(|outcome| outcome.limit() == Some(Limit::OutOfTime));
        let Some((index, fault)) = marks.smallest_failure() else {
            report.message = explain::success(&marks, &outcomes);
            return Ok(report);
        };

        let (case, outcome) = (&cases[index], &outcomes[index]);
        let time = outcome.limit().map_or(self.request.time_limit, |_| TIME_TO_RECORD_A_RUNAWAY);
        let (alone, events) = program.record(case, time)?;
        let mistakes = if source::has_static(source) && checks::is_right(case, &alone) {
            vec![STATE_KEPT_BETWEEN_CALLS]
        } else {
            diagnosis::diagnose(&cases, &outcomes, source)
        };
        report.mistakes = mistakes.iter().map(|mistake| mistake.name.into()).collect();
        report.message = explain::failure(case, outcome, fault, &mistakes, &marks);
        if let Some(path) = &self.request.replay {
            let outcome = if outcome.limit().is_some() { outcome } else { &alone };
            let recording = Recording { case, outcome, fault, events: &events, source };
            recording.write(&report, path)?;
            report.replay = Some(path.clone());
        }
        Ok(report)
    }

    fn zero(&self, status: Status, message: String) -> Report {
        Report::zero(&self.about.name, self.request, status, message)
    }
}

/// One byte more than an exercise may have, at most.
fn read_start(path: &Path) -> std::io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)?.take((LARGEST_FILE_KIB << 10) + 1).read_to_end(&mut bytes)?;
    Ok(bytes)
}
