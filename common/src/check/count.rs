//! Judges the output of a program that only counts.

use num_bigint::{BigInt, BigUint};

use super::difference::first_difference;
use super::reading::{Crash, crash_in, stated_total};
use super::{Judgement, Referee, Verdict};
use crate::mistakes::{COUNT_OVERFLOW, End, Mistake, STOPS_AT_FIRST};

/// A mistake's model has to list this many to be compared; a larger count gets no name from one.
const MOST_MODELLED: usize = 100_000;

pub(crate) fn judge_count(referee: &dyn Referee, output: &str, right: &BigUint) -> Judgement {
    let Some(difference) = first_difference(&format!("{right}\n"), output) else {
        return Judgement::new(Verdict::Correct, format!("The count is {right}."));
    };
    let right = BigInt::from(right.clone());
    let stated = stated_total(output).and_then(|total| total.replace(',', "").parse().ok());
    let (evidence, mistakes) = match (crash_in(output), stated) {
        (Some(crash), _) => {
            let overflowed = crash == Crash::ArithmeticOverflow && right > BigInt::from(i32::MAX);
            let mistakes = Vec::from_iter(overflowed.then_some(COUNT_OVERFLOW));
            (format!("The program crashed. The right count is {right}."), mistakes)
        }
        (None, Some(stated)) if stated == right => {
            let evidence = format!("The count is right, but printed differently. {difference}");
            return Judgement::new(Verdict::WrongFormat, evidence);
        }
        (None, Some(stated)) => (
            format!("The output counts {stated}, and the right count is {right}."),
            mistakes(referee, &stated, &right),
        ),
        (None, None) => {
            (format!("The output's last line gives no count. The right one is {right}."), vec![])
        }
    };
    Judgement::new(Verdict::Wrong, evidence).naming(mistakes)
}

fn mistakes(referee: &dyn Referee, stated: &BigInt, right: &BigInt) -> Vec<Mistake> {
    let mut mistakes = Vec::new();
    if let Some(stated) = usize::try_from(stated).ok().filter(|&stated| stated <= MOST_MODELLED) {
        let predictions = referee.predictions(stated).into_iter();
        let fitting =
            predictions.filter(|(_, it)| (it.end, it.answers.len()) == (End::Returns, stated));
        mistakes.extend(fitting.map(|(mistake, _)| mistake));
        mistakes.extend((stated == 1 && *right > BigInt::from(1)).then_some(STOPS_AT_FIRST));
    }
    let wraps_at = |bits: u64| {
        stated.bits() <= bits
            && right.bits() >= bits
            && (right - stated).trailing_zeros().is_some_and(|zeros| zeros >= bits)
    };
    mistakes.extend([32, 64, 128].into_iter().any(wraps_at).then_some(COUNT_OVERFLOW));
    mistakes
}
