//! Credit by property: which properties the answers have on every input, and what that earns.

use std::collections::{BTreeMap, HashMap};

use super::checks::{Checks, Fault, check, is_right};
use crate::child::Outcome;
use crate::{Case, Status, Value, Wanted};

/// In the order in which a student should hear of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Property {
    Legal,
    Complete,
    Right,
    Best,
    NoRepeats,
    Restored,
    Order,
    LargeInputs,
}

impl Property {
    pub fn name(self) -> &'static str {
        match self {
            Property::Legal => "legal",
            Property::Complete => "complete",
            Property::Right => "right",
            Property::Best => "the best",
            Property::NoRepeats => "no repeats",
            Property::Restored => "board restored",
            Property::Order => "in order",
            Property::LargeInputs => "large inputs",
        }
    }

    fn weight(self) -> u32 {
        match self {
            Property::Restored | Property::Order => 1,
            Property::NoRepeats => 2,
            Property::Legal | Property::Complete | Property::Right | Property::Best => 3,
            Property::LargeInputs => 6,
        }
    }
}

/// The checks of every case.
pub struct Marks {
    checks: Vec<Checks>,
    /// Credit is only for a search: not for an empty answer, nor for one written out in advance.
    pub is_a_search: bool,
}

impl Marks {
    pub fn new(cases: &[Case], outcomes: &[Outcome]) -> Marks {
        let checks = cases.iter().zip(outcomes).map(|(case, outcome)| check(case, outcome));
        Marks { checks: checks.collect(), is_a_search: is_a_search(cases, outcomes) }
    }

    /// Each property, and whether it holds on every input.
    pub fn properties(&self) -> BTreeMap<Property, bool> {
        let mut properties = BTreeMap::new();
        for (property, fault) in self.checks.iter().flatten() {
            *properties.entry(*property).or_insert(true) &= fault.is_none();
        }
        properties
    }

    fn weight(&self, holding: bool) -> u32 {
        let properties = self.properties().into_iter().filter(|&(_, holds)| holds == holding);
        properties.map(|(property, _)| property.weight()).sum()
    }

    pub fn status(&self) -> Status {
        match (self.weight(true), self.weight(false)) {
            (_, 0) => Status::Passed,
            (1.., _) if self.is_a_search => Status::Partial,
            _ => Status::Failed,
        }
    }

    /// Rounded down, but partial credit is at least a point where there is one to give.
    pub fn score(&self, points: u32) -> u32 {
        let (earned, missed) = (self.weight(true), self.weight(false));
        match self.status() {
            Status::Passed => points,
            Status::Partial => (points * earned / (earned + missed)).max(u32::from(points > 1)),
            _ => 0,
        }
    }

    /// The index of the smallest case that fails, and its first fault. Order and a board left
    /// untidy wait until the solutions themselves are right.
    pub fn smallest_failure(&self) -> Option<(usize, &Fault)> {
        let faults = self.checks.iter().enumerate().flat_map(|(index, checks)| {
            checks
                .iter()
                .filter_map(move |(property, fault)| Some((*property, index, fault.as_ref()?)))
        });
        let first =
            faults.min_by_key(|&(property, index, _)| (property.max(Property::NoRepeats), index));
        first.map(|(_, index, fault)| (index, fault))
    }
}

/// Whether the function gets somewhere on most of the inputs where neither an empty answer nor
/// its own favourite answer would do.
fn is_a_search(cases: &[Case], outcomes: &[Outcome]) -> bool {
    let mut times: HashMap<&Value, usize> = HashMap::new();
    for answer in outcomes.iter().filter_map(Outcome::answer) {
        *times.entry(answer).or_default() += 1;
    }
    let favourite = outcomes.iter().filter_map(Outcome::answer).max_by_key(|answer| times[answer]);
    let favourite = favourite.filter(|answer| times[answer] > 1);

    let telling = cases.iter().zip(outcomes).filter(|(case, _)| {
        let right = case.wanted.value();
        let is_empty = right.items().is_empty() || right == Value::Number(0);
        case.budget.is_none() && !is_empty && Some(&right) != favourite
    });
    let progress: Vec<bool> =
        telling.map(|(case, outcome)| gets_somewhere(case, outcome)).collect();
    // One slip in a safety check can hide most of the attacks on a small board.
    let share = if cases.iter().all(|case| case.square().is_some()) { 4 } else { 2 };
    share * progress.iter().filter(|&&progress| progress).count() > progress.len()
}

fn gets_somewhere(case: &Case, outcome: &Outcome) -> bool {
    match (&case.wanted, outcome.answer()) {
        (Wanted::All(right), Some(answer)) => {
            answer.items().iter().any(|item| right.contains(item))
        }
        _ => is_right(case, outcome),
    }
}
