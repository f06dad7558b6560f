//! Names a mistake only when the function does what that mistake does on every input tried.

use std::collections::HashMap;

use common::mistakes::{Behaviour, COUNT_OVERFLOW, End, Mistake, RESULT_DISCARDED, STOPS_AT_FIRST};

use super::checks::is_right;
use crate::child::{Ending, Limit, Outcome};
use crate::{Case, Prediction, Value, Wanted, source};

/// A model is not followed past this many solutions.
const MOST_ANSWERS: usize = 10_000;

/// Whether an outcome is what a mistake would do, or `None` if that cannot be told.
type Agrees = Option<bool>;

/// Every known mistake that fits.
pub fn diagnose(cases: &[Case], outcomes: &[Outcome], source: &str) -> Vec<Mistake> {
    // `Vec::new()` answers as several mistakes do, and makes none of them.
    if outcomes.iter().all(|outcome| outcome.steps <= 1) {
        return Vec::new();
    }
    let mut mistakes = Vec::new();
    let mut consider = |mistake, agrees: &dyn Fn(&Case, &Outcome) -> Agrees| {
        if !mistakes.contains(&mistake) && fits(cases, outcomes, agrees) {
            mistakes.push(mistake);
        }
    };
    let forms = (0..).map_while(|form| Some((form, cases.first()?.puzzle.predict(form, 0)?.0)));
    // Finding nothing at all has many causes, so that name needs a sign in the source.
    for (form, mistake) in forms.filter(|&(_, mistake)| mistake != RESULT_DISCARDED) {
        consider(mistake, &|case, outcome| agrees_with_model(form, case, outcome));
    }
    if source::drops_a_result(source) {
        consider(RESULT_DISCARDED, &discards_results);
    }
    consider(STOPS_AT_FIRST, &stops_at_first);
    for largest in [i32::MAX as u64, u32::MAX.into()] {
        consider(COUNT_OVERFLOW, &|case, outcome| overflows(largest, case, outcome));
    }
    for (case, outcome) in cases.iter().zip(outcomes) {
        if let Ending::Returned { board: Some(Value::Board(board)), .. } = &outcome.ending {
            let hidden = case.puzzle.hidden_behind(&mistakes, board);
            mistakes.extend(hidden.filter(|mistake| !mistakes.contains(mistake)));
        }
    }
    mistakes
}

/// Nothing contradicts the mistake, and it explains at least one wrong answer.
fn fits(cases: &[Case], outcomes: &[Outcome], agrees: &dyn Fn(&Case, &Outcome) -> Agrees) -> bool {
    let mut explains_something = false;
    for (case, outcome) in cases.iter().zip(outcomes) {
        let is_over_budget = case.budget.is_some() && outcome.limit().is_some();
        if is_over_budget || matches!(outcome.ending, Ending::NotTried) {
            continue;
        }
        match agrees(case, outcome) {
            Some(false) => return false,
            Some(true) => explains_something = explains_something || is_wrong(case, outcome),
            None => {}
        }
    }
    explains_something
}

/// More than out of order, or untidy with the board.
fn is_wrong(case: &Case, outcome: &Outcome) -> bool {
    !is_right(case, outcome) && !returns(outcome, &case.wanted.value())
}

fn agrees_with_model(form: usize, case: &Case, outcome: &Outcome) -> Agrees {
    // The models list solutions one by one, which a large input is made to rule out.
    if case.budget.is_some() {
        return None;
    }
    let most_answers = match (&case.wanted, outcome.answer()) {
        (Wanted::First(_), _) => 0,
        (Wanted::All(_), Some(answer)) => answer.items().len(),
        (Wanted::Count(_), Some(count)) => count.as_number()?.min(10 * MOST_ANSWERS),
        _ => MOST_ANSWERS,
    };
    let is_swamped =
        matches!(outcome.limit(), Some(Limit::HugeAnswer | Limit::Steps | Limit::Memory));
    Some(match case.puzzle.predict(form, most_answers)?.1 {
        // Both the function and the model found too much to compare.
        Prediction::Search { behaviour, .. }
            if is_swamped && behaviour.answers.len() > most_answers =>
        {
            return None;
        }
        Prediction::Safe(safe) => returns(outcome, &Value::Flag(safe)),
        Prediction::Search { behaviour, panic } => searches(&behaviour, panic, case, outcome),
    })
}

fn searches(behaviour: &Behaviour, panic: &[&str], case: &Case, outcome: &Outcome) -> bool {
    let scene = case.puzzle.scene();
    let wanted = behaviour.answers.iter().filter(|answer| case.puzzle.keeps(answer));
    let mut listed = wanted.map(|answer| Value::from_answer(answer, (scene.rows, scene.cols)));
    let has_first = matches!(case.wanted, Wanted::First(_)) && !behaviour.answers.is_empty();
    match (if has_first { End::Returns } else { behaviour.end }, &case.wanted) {
        (End::Returns, Wanted::First(_)) => returns(outcome, &Value::list(listed.next())),
        (End::Returns, Wanted::Count(_)) => returns(outcome, &listed.count().into()),
        (End::Returns, Wanted::Best(_)) => {
            let shortest = listed.map(|path| path.size()).min();
            outcome.answer().is_some_and(|given| given.items().first().map(Value::size) == shortest)
        }
        (End::Returns, _) => returns(outcome, &Value::list(listed)),
        (End::Panics, _) => panic.iter().any(|phrase| panics(outcome, phrase)),
        (End::NeverEnds, _) => {
            matches!(
                outcome.limit(),
                Some(Limit::Depth | Limit::Stack | Limit::Steps | Limit::Memory)
            )
        }
        (End::Unknown, _) => false,
    }
}

/// Only a solution that needs no recursive call gets through.
fn discards_results(case: &Case, outcome: &Outcome) -> Agrees {
    let is_empty =
        returns(outcome, &Value::List(Vec::new())) || returns(outcome, &Value::Number(0));
    let is_immediate = match &case.wanted {
        Wanted::All(right) => right.iter().all(|solution| solution.size() == 0),
        _ => case.puzzle.scene().rows * case.puzzle.scene().cols == 1,
    };
    Some(is_empty || is_immediate && is_right(case, outcome))
}

fn stops_at_first(case: &Case, outcome: &Outcome) -> Agrees {
    Some(match &case.wanted {
        Wanted::All(right) => returns(outcome, &Value::list(right.first().cloned())),
        Wanted::Count(count) => returns(outcome, &Value::Number(*count.min(&1))),
        _ => false,
    })
}

/// Counts in a 32-bit integer that holds up to `largest`.
fn overflows(largest: u64, case: &Case, outcome: &Outcome) -> Agrees {
    let Wanted::Count(count) = case.wanted else { return Some(false) };
    if count <= largest {
        return Some(returns(outcome, &Value::Number(count)));
    }
    let wrapped =
        if largest == u64::from(u32::MAX) { count & largest } else { count as i32 as u64 };
    Some(
        panics(outcome, "attempt to add with overflow")
            || returns(outcome, &Value::Number(wrapped)),
    )
}

fn panics(outcome: &Outcome, phrase: &str) -> bool {
    matches!(&outcome.ending, Ending::Panicked(message) if message.contains(phrase))
}

/// The order of a list does not count.
fn returns(outcome: &Outcome, predicted: &Value) -> bool {
    let Some(answer) = outcome.answer() else { return false };
    answer.items().len() == predicted.items().len() && tally(answer) == tally(predicted)
}

fn tally(answer: &Value) -> HashMap<&Value, usize> {
    let mut tally = HashMap::new();
    for item in answer.items() {
        *tally.entry(item).or_default() += 1;
    }
    tally
}
