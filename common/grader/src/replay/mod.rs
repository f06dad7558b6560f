//! Records a student's function on one input, line by line, and tells that as a search.
//!
//! ```text
//! source --probes--> a copy --rustc, run--> log --stack, follow--> teller --Event--> the narrator
//! ```
//!
//! Grading builds no such copy, so a right answer costs nothing here.

mod drawing;
mod follow;
mod log;
mod page;
mod phrases;
mod probes;
mod refusals;
mod solutions;
mod stack;
mod teller;
mod values;
mod wrong;

use std::collections::BTreeMap;

use anyhow::Result;
use common::marking::Reply;
use common::problem::Wanted;
use common::replay::{Change, Debugging, Replay};
use common::scene::Scene;
use common::trace::{Event, Step};
use log::Log;
pub use page::{retire, write};
use probes::Probed;
use teller::{Teller, Told};

use crate::cases::Case;
use crate::child::{self, Build, Ending, Outcome, Program};
use crate::source::{OwnTests, Signature, has_static};
use crate::verdict::{Check, Failure};
use crate::{Fault, Figure, Request};

/// rustc reports on types before it reports on borrows, so probes may be refused more than once.
const MOST_REFUSALS: usize = 4;
/// Its start shows what goes wrong, and the faulty line waits while the rest is told.
const LINES_OF_A_RUNAWAY: usize = 4_000;

/// One call of a student's function.
pub struct Recording<'a> {
    pub outcome: Outcome,
    pub steps: Vec<Step>,
    /// The call went on after the last step.
    pub is_cut_short: bool,
    /// How often the recursive function was called, if the run ended by itself.
    pub calls: usize,
    /// The one that the verdict tells comes first.
    failures: Vec<Failure>,
    case: &'a Case,
    scene: Option<Scene>,
    source: &'a str,
    changes: Vec<(usize, Change)>,
    paths: Vec<(usize, String, String)>,
}

impl<'a> Recording<'a> {
    /// Records `source`, which has been found to compile and to keep the rule, on the last of
    /// `cases`. `None` if not even its calls can be recorded.
    pub fn of(
        source: &'a str,
        signature: &Signature,
        cases: &'a [Case],
        request: &Request,
    ) -> Result<Option<Recording<'a>>> {
        let Some(case) = cases.last() else { return Ok(None) };
        // Only through a `static` can the earlier inputs make a difference.
        let cases = if has_static(source) { cases } else { std::slice::from_ref(case) };
        let scene = case.problem.scene();
        // A safety check changes nothing, so its replay shows where it looks.
        let reports_looks = case.problem.wanted() == Wanted::Whether && signature.only_reads();
        let built = OwnTests::of(source).removed_from(source);
        let Some(mut probed) = Probed::new(&built, &signature.name, reports_looks) else {
            return Ok(None);
        };
        let Some(program) = build(&mut probed, signature, request)? else { return Ok(None) };
        let Some((outcome, text)) = program.record(cases, request.time_limit)? else {
            return Ok(None);
        };

        let most_lines = outcome.limit().map_or(usize::MAX, |_| LINES_OF_A_RUNAWAY);
        let log = Log::read(&text, most_lines, &probed.code);
        let Check { reply, properties } = Check::of(case, &outcome);
        let failures = BTreeMap::from_iter(properties).into_values().flatten().collect();
        let returned = reply.as_ref().map_or(&[][..], Reply::solutions);
        let mut teller = Teller::new(case, scene.as_ref(), &probed.code, &log.moments, returned);
        let is_whole = teller.follow(&log.moments) && !log.is_full;
        if let (Ending::Panicked(message), true) = (&outcome.ending, is_whole) {
            teller.tell(outcome.line, Event::Note(format!("panic: {message}")));
        }
        let Told { steps, changes, paths } = teller.told;
        let (is_cut_short, calls) = (!is_whole || outcome.limit().is_some(), log.calls);
        Ok(Some(Recording {
            outcome,
            failures,
            steps,
            is_cut_short,
            calls,
            case,
            scene,
            source,
            changes,
            paths,
        }))
    }

    /// The page. Of `faults` it marks those that are proved, or else the likeliest.
    pub fn replay(self, name: &str, file: &str, remark: String, faults: &[Fault]) -> Replay {
        let mark = |(index, fault): (usize, &Fault)| match fault.proved {
            true => Some((
                fault.line,
                "faulty line: a small change that belongs with it passes every case".into(),
            )),
            false => (index == 0).then(|| (fault.line, "a lead, not a proof".into())),
        };
        let faults: Vec<(u32, String)> = faults.iter().enumerate().filter_map(mark).collect();
        let wrong = self.wrong_step().map(|wrong| (wrong.step, wrong.why));
        let at_fault = || {
            let (line, _) = faults.first()?;
            let step = self.steps.iter().position(|step| step.line == *line)?;
            Some((step, "this line is under suspicion, and here it runs for the first time".into()))
        };
        let at_end = || {
            let why = match self.failures.first()? {
                Failure::Wrong(_) => "what the function gives back is wrong",
                Failure::NotRestored(_) => "the function ends without restoring what it was lent",
                Failure::NoAnswer => "the run ends here, without a result",
            };
            Some((self.last_step()?, why.into()))
        };
        let is_lead = wrong.is_none() && at_fault().is_some();
        let wrong = self.failures.first().and(wrong.or_else(at_fault).or_else(at_end));
        let (first_wrong_step, why_wrong) = wrong.unzip();
        Replay {
            title: format!("{}: your code with {}", name, self.case.problem.describe()),
            scene: self.scene,
            file: file.into(),
            source: self.source.into(),
            steps: self.steps,
            cut_short: self.is_cut_short,
            remark: Some(remark),
            first_wrong_step,
            debugging: Debugging {
                why_wrong,
                is_lead,
                faults,
                changes: self.changes,
                figure: self.case.figure.as_ref().map(Figure::to_json),
            },
        }
    }
}

/// Compiles the probed copy, without the probes that do not compile.
fn build(probed: &mut Probed, signature: &Signature, request: &Request) -> Result<Option<Program>> {
    for refusals in 0..=MOST_REFUSALS {
        if refusals == MOST_REFUSALS {
            probed.drop_all();
        }
        let Some(copy) = probed.copy() else { continue };
        match child::compile(&copy, signature, &["--cap-lints=allow"], request)? {
            Build::Built(program) => return Ok(Some(program)),
            Build::Refused(messages) => probed.drop_refused(&copy, &format!("\n{messages}")),
            Build::OutOfTime => break,
        }
    }
    Ok(None)
}
