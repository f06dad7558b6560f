//! Runs `--check`: reads the other program's output, and prints the judgement.

use std::path::Path;
use std::process::ExitCode;

use super::solve::Run;
use crate::check::{Verdict, judge_count, judge_listing};
use crate::options::Format;
use crate::output::{Progress, Terminal};
use crate::program::{Plan, Program, Request};
use crate::scene::Answer;
use crate::{Error, Meter, input, refuse};

pub(super) fn check(
    program: &dyn Program,
    request: Request,
    file: &Path,
    format: Format,
    only_count: bool,
) -> Result<ExitCode, Error> {
    if !matches!(format, Format::Text | Format::Json) {
        refuse!("--check prints its verdict as text or JSON; give one of those to --format");
    }
    let output = input::read(file)?.content;
    let (terminal, meter, referee) = (&Terminal::default(), &Meter::default(), program.referee());
    let judgement = Progress { terminal, meter, program, request }.during(|| {
        if !only_count {
            return judge_listing(program, &*referee, &output, request.limit);
        }
        let run = Run { limit: request.limit, meter, recorder: None };
        let right = run.perform(program.plan(request)?.work, &mut |_| {})?.solutions;
        Ok(judge_count(&*referee, &output, &right))
    })?;
    let report = if format == Format::Json { judgement.to_json() } else { judgement.to_string() };
    terminal.write(|out| out.extend_from_slice(report.as_bytes()));
    terminal.flush();
    Ok(ExitCode::from(u8::from(judgement.verdict != Verdict::Correct)))
}

/// The first `most` solutions of the method that `plan` picks for them.
pub fn first_solutions<'a>(
    most: u64,
    plan: impl FnOnce(Request) -> Result<Plan<'a>, Error>,
) -> Result<Vec<Answer>, Error> {
    let plan = plan(Request { count: false, limit: Some(most), threads: 1 })?;
    let mut answers = Vec::new();
    let run = Run { limit: Some(most), meter: &Meter::default(), recorder: None };
    run.perform(plan.work, &mut |solution| answers.push(solution.into()))?;
    Ok(answers)
}
