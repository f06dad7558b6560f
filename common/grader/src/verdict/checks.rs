//! Holds one answer against one case, property by property.

use std::collections::{HashMap, HashSet};

use common::scene::Answer;

use super::marks::Property;
use crate::child::{Ending, Outcome};
use crate::{Case, Value, Wanted};

/// The evidence that an answer lacks a property.
#[derive(Debug)]
pub enum Fault {
    /// The function did not return; its outcome says why.
    NoAnswer,
    Illegal {
        solution: Value,
        objection: String,
    },
    Missing {
        solution: Value,
        found: usize,
        of: usize,
    },
    Repeated {
        solution: Value,
        times: usize,
    },
    /// `solution` comes before `earlier`, and should not.
    OutOfOrder {
        solution: Value,
        earlier: Value,
    },
    NotFirst {
        solution: Value,
        first: Value,
    },
    NotBest {
        solution: Value,
        best: Value,
    },
    NotRestored {
        board: Value,
    },
    WrongCount {
        count: u64,
        right: u64,
    },
    CalledSafe {
        objection: String,
    },
    CalledAttacked,
}

/// Each property that a case tests, with the fault if the answer lacks it.
pub type Checks = Vec<(Property, Option<Fault>)>;

pub fn is_right(case: &Case, outcome: &Outcome) -> bool {
    check(case, outcome).iter().all(|(_, fault)| fault.is_none())
}

pub fn check(case: &Case, outcome: &Outcome) -> Checks {
    let checks = match &outcome.ending {
        Ending::Returned { answer, board } => check_answer(case, answer, board.as_ref()),
        _ => no_answer(case),
    };
    let first_fault = |checks: Checks| checks.into_iter().find_map(|(_, fault)| fault);
    match case.wanted {
        _ if case.budget.is_some() => vec![(Property::LargeInputs, first_fault(checks))],
        Wanted::First(_) => vec![(Property::Right, first_fault(checks))],
        _ => checks,
    }
}

/// A call that does not return costs the property that its case is mainly about.
fn no_answer(case: &Case) -> Checks {
    let property = match case.wanted {
        Wanted::All(_) | Wanted::Safe(true) => Property::Complete,
        Wanted::Safe(false) => Property::Legal,
        Wanted::First(_) | Wanted::Count(_) => Property::Right,
        Wanted::Best(_) => Property::Best,
    };
    vec![(property, Some(Fault::NoAnswer))]
}

fn check_answer(case: &Case, answer: &Value, board: Option<&Value>) -> Checks {
    let given = answer.items();
    match &case.wanted {
        Wanted::All(right) => check_list(case, given, right, board),
        Wanted::First(first) => {
            let not_first = |solution, first| Fault::NotFirst { solution, first };
            let fault = compare(given, first, |given, first| given == first, not_first);
            vec![(Property::Legal, illegal(case, given)), (Property::Right, fault)]
        }
        Wanted::Best(best) => {
            let not_best = |solution, best| Fault::NotBest { solution, best };
            let fault = compare(given, best, |given, best| given.size() == best.size(), not_best);
            let fault = illegal(case, given).or(fault);
            vec![(Property::Legal, illegal(case, given)), (Property::Best, fault)]
        }
        &Wanted::Count(right) => {
            let count = if let Value::Number(count) = *answer { count } else { 0 };
            vec![(Property::Right, (count != right).then_some(Fault::WrongCount { count, right }))]
        }
        Wanted::Safe(true) => {
            vec![(
                Property::Complete,
                (*answer != Value::Flag(true)).then_some(Fault::CalledAttacked),
            )]
        }
        Wanted::Safe(false) => {
            let objection =
                || case.puzzle.objection(&Answer::Pieces(Vec::new())).unwrap_or_default();
            let is_wrong = *answer != Value::Flag(false);
            vec![(Property::Legal, is_wrong.then(|| Fault::CalledSafe { objection: objection() }))]
        }
    }
}

/// Holds at most one given solution against at most one wanted.
fn compare(
    given: &[Value],
    wanted: &Option<Value>,
    will_do: fn(&Value, &Value) -> bool,
    fault: fn(Value, Value) -> Fault,
) -> Option<Fault> {
    let wanted = wanted.clone()?;
    match given.first() {
        None => Some(Fault::Missing { solution: wanted, found: 0, of: 1 }),
        Some(given) => (!will_do(given, &wanted)).then(|| fault(given.clone(), wanted)),
    }
}

fn check_list(case: &Case, given: &[Value], right: &[Value], board: Option<&Value>) -> Checks {
    let places: HashMap<&Value, usize> = right.iter().zip(0..).collect();
    let mut seen = HashSet::new();
    let (distinct, repeats): (Vec<&Value>, Vec<&Value>) =
        given.iter().partition(|&item| seen.insert(item));
    let (found, strays): (Vec<&Value>, Vec<&Value>) =
        distinct.iter().partition(|&item| places.contains_key(item));

    let illegal = strays.first().map(|&solution| Fault::Illegal {
        solution: solution.clone(),
        objection: case.objection(solution).unwrap_or("it is not a solution".into()),
    });
    let missing = right.iter().find(|solution| !seen.contains(solution)).cloned();
    let missing =
        missing.map(|solution| Fault::Missing { solution, found: found.len(), of: right.len() });
    let repeated = repeats.first().map(|&solution| Fault::Repeated {
        solution: solution.clone(),
        times: given.iter().filter(|&item| item == solution).count(),
    });
    let swapped = found.windows(2).find(|pair| places[pair[0]] > places[pair[1]]);
    let swapped = swapped
        .map(|pair| Fault::OutOfOrder { solution: pair[0].clone(), earlier: pair[1].clone() });

    let mut checks = vec![
        (Property::Legal, illegal),
        (Property::Complete, missing),
        (Property::NoRepeats, repeated),
    ];
    // Fewer than two solutions have no order, so they earn nothing for it.
    if found.len() > 1 {
        checks.push((Property::Order, swapped));
    }
    if let Some(board) = board {
        let is_changed = case.arguments.first() != Some(board);
        checks.push((
            Property::Restored,
            is_changed.then(|| Fault::NotRestored { board: board.clone() }),
        ));
    }
    checks
}

fn illegal(case: &Case, given: &[Value]) -> Option<Fault> {
    let solution = given.first()?.clone();
    case.objection(&solution).map(|objection| Fault::Illegal { solution, objection })
}
