//! Finds the first step of a student's run that goes wrong, and says why, where that can be known.

mod illegal;
mod missing;
mod standing;

use std::collections::HashMap;

use common::marking::{Evidence, Reply, mark};
use common::problem::Wanted;
use common::scene::Answer;
use common::trace::Action;
use common::words;
use standing::Standing;

use super::Recording;
use crate::child::{Ending, Limit};
use crate::verdict::Failure;

/// A count of more solutions than this is not held against their list.
const MOST_LISTED: usize = 1_000;

/// A step that is wrong. That is a fact about the run, and only a lead about the code.
#[derive(Clone, Debug)]
pub struct WrongStep {
    pub step: usize,
    /// The line to look at: the step's own, or that of the choice which it should have undone.
    pub line: u32,
    /// A clause: `this turns down 1,1, which ...`
    pub why: String,
}

impl Recording<'_> {
    /// The earliest step that is known to lead to a wrong result.
    pub fn wrong_step(&self) -> Option<WrongStep> {
        self.failures.first()?;
        let evident = self.failures.iter().find_map(|failure| match failure {
            Failure::NoAnswer => self.runaway(),
            Failure::Wrong(evidence) => self.behind(evidence),
            Failure::NotRestored(_) => None,
        });
        let wants_all = matches!(self.case.problem.wanted(), Wanted::All | Wanted::Count)
            && self.outcome.answer().is_some();
        let untidy = (self.leaves_a_trace() || wants_all && self.ever_undoes())
            .then(|| self.first_untidy_return())
            .flatten();
        evident.into_iter().chain(untidy).min_by_key(|wrong| wrong.step)
    }

    fn wrong(&self, step: usize, why: impl Into<String>) -> WrongStep {
        WrongStep { step, line: self.steps[step].line, why: why.into() }
    }

    /// The steps that report solutions, each with its solution.
    fn reports(&self) -> impl Iterator<Item = (usize, &Answer)> {
        self.steps.iter().enumerate().filter_map(|(index, step)| match &step.action {
            Action::Solution(solution) => Some((index, solution)),
            _ => None,
        })
    }

    fn behind(&self, evidence: &Evidence) -> Option<WrongStep> {
        let report = |solution: &Answer, nth: usize| {
            self.reports().filter(|(_, it)| *it == solution).nth(nth).map(|(step, _)| step)
        };
        Some(match evidence {
            Evidence::Illegal { solution, flaw, .. } => {
                let step = report(solution, 0)?;
                self.first_illegal(step)
                    .unwrap_or(self.wrong(step, format!("this is no solution: {flaw}")))
            }
            Evidence::Repeated { solution, earlier, is_turned, .. } => {
                let step = report(solution, usize::from(!is_turned))?;
                self.wrong(step, format!("the search repeats its solution {earlier}"))
            }
            Evidence::OutOfOrder { solution, right, .. } => {
                let step = report(solution, 0)?;
                let skipped =
                    self.reports().all(|(_, it)| it != right).then(|| self.turning_back(right));
                let skipped = skipped.flatten().filter(|wrong| wrong.step < step);
                skipped.unwrap_or(
                    self.wrong(step, format!("in the task's order, {right} comes first")),
                )
            }
            Evidence::NotBest { solution, shortfall, .. } => {
                let kept = || {
                    Some(self.wrong(
                        report(solution, 0)?,
                        format!("this is kept as the best, but {shortfall}"),
                    ))
                };
                self.turning_back(self.case.right.solutions().first()?).or_else(kept)?
            }
            Evidence::Missing { solution, .. } => self.turning_back(solution)?,
            Evidence::WrongCount { count, .. } => self.behind_count(count.try_into().ok()?)?,
            &Evidence::WrongWhether { is_yes } => {
                let why = format!("it answers {is_yes}, but {}", self.case.problem.reason(!is_yes));
                self.wrong(self.last_step()?, why)
            }
            Evidence::Surplus { .. } => return None,
        })
    }

    /// A search that counts its solutions one by one can be marked as if it had listed them.
    fn behind_count(&self, count: usize) -> Option<WrongStep> {
        let given = Vec::from_iter(self.reports().map(|(_, solution)| solution.clone()));
        let problem = &*self.case.problem;
        let right = problem.solutions(MOST_LISTED).ok().filter(|it| it.len() < MOST_LISTED)?;
        let is_one_by_one = given.len() == count && !self.is_cut_short;
        let evidence = mark(problem, &Reply::Solutions(right), &Reply::Solutions(given));
        let is_sound = |it: &&Evidence| is_one_by_one || matches!(it, Evidence::Illegal { .. });
        evidence.iter().filter(is_sound).filter_map(|it| self.behind(it)).min_by_key(|it| it.step)
    }

    pub(super) fn last_step(&self) -> Option<usize> {
        self.steps.len().checked_sub(1).filter(|_| !self.is_cut_short)
    }

    fn runaway(&self) -> Option<WrongStep> {
        if let Ending::Panicked(message) = &self.outcome.ending {
            return Some(self.wrong(self.last_step()?, format!("the code panics here: {message}")));
        }
        let circle = matches!(self.outcome.limit()?, Limit::Depth | Limit::Stack)
            .then(|| self.first_circle());
        let counts = self.case.problem.wanted() == Wanted::Count;
        circle.flatten().or_else(|| counts.then(|| self.first_done_again()).flatten())
    }

    /// The first call that comes back to the cell of an open one, and searches on from there; or
    /// that repeats an open call.
    fn first_circle(&self) -> Option<WrongStep> {
        Standing::walk(&self.steps, |standing, step| {
            let Action::Call { .. } = self.steps[step].action else { return None };
            let (&call, outer) = standing.calls.split_last()?;
            let Action::Call { label, at } = &self.steps[call].action else { return None };
            let why =
                outer.iter().find_map(|&earlier| match (&self.steps[earlier].action, at) {
                    (Action::Call { at: before, .. }, &Some(cell)) if before == at => {
                        Some(format!(
                            "the search comes back to {}, where an open call stands",
                            words::cell(cell)
                        ))
                    }
                    (same, None) if *same == self.steps[call].action => {
                        Some(format!("{label} is called while the same call is still open"))
                    }
                    _ => None,
                })?;
            Some(self.wrong(call, why + ", and goes on from there"))
        })
    }

    /// The first call that searches on from a cell whose count an earlier call has returned.
    fn first_done_again(&self) -> Option<WrongStep> {
        let mut first_calls = HashMap::new();
        Standing::walk(&self.steps, |standing, step| {
            let Action::Call { .. } = self.steps[step].action else { return None };
            let &call = standing.calls.last()?;
            let Action::Call { at: Some(cell), .. } = self.steps[call].action else { return None };
            let why = || {
                format!("the count from {} is worked out for the second time", words::cell(cell))
            };
            (*first_calls.entry(cell).or_insert(call) != call).then(|| self.wrong(call, why()))
        })
    }

    /// Whether the function had to restore what it was lent, and did not.
    fn leaves_a_trace(&self) -> bool {
        let Ending::Returned { left, .. } = &self.outcome.ending else { return false };
        self.case.must_restore
            && left.iter().any(|(at, left)| self.case.arguments.get(*at) != Some(left))
    }

    /// Code that takes some marks back is not meant to leave others.
    fn ever_undoes(&self) -> bool {
        self.steps.iter().any(|step| matches!(step.action, Action::Undo { clears: Some(_), .. }))
    }

    /// The first call to return with a mark of its own that is never taken back.
    fn first_untidy_return(&self) -> Option<WrongStep> {
        let marks = Standing::after(&self.steps).marks;
        marks.values().filter_map(|&mark| self.never_undone(mark, "")).min_by_key(|it| it.step)
    }

    /// The return of the call that made the mark at step `mark`.
    fn never_undone(&self, mark: usize, consequence: &str) -> Option<WrongStep> {
        let Action::Choose { marks: Some(cell), .. } = self.steps[mark].action else { return None };
        let step = standing::end_of_call(&self.steps, mark)?;
        let (cell, line) = (words::cell(cell), self.steps[mark].line);
        let why =
            format!("the call returns without undoing what line {line} did to {cell}{consequence}");
        Some(WrongStep { step, line, why })
    }
}
