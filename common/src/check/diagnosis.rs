//! Names the known mistakes whose predictions equal a wrong listing.

use super::reading::Crash;
use crate::mistakes::{Behaviour, End, Mistake, STATE_KEPT_BETWEEN_CALLS, STOPS_AT_FIRST};
use crate::scene::Answer;

/// A wrong listing, beside the right one.
pub(super) struct Case<'a> {
    pub listed: &'a [Answer],
    pub crash: Option<Crash>,
    /// All right solutions, or more of them than were listed.
    pub right: &'a [Answer],
    pub limit: Option<usize>,
}

impl Case<'_> {
    pub fn mistakes(&self, predictions: &[(Mistake, Behaviour)]) -> Vec<Mistake> {
        let matching = |is_same: fn(&[Answer], &[Answer]) -> bool| {
            let fitting = predictions.iter().filter(|(_, model)| self.fits(model, is_same));
            fitting.map(|&(mistake, _)| mistake).collect::<Vec<_>>()
        };
        let mut mistakes = matching(|one, other| one == other);
        mistakes.extend(self.mistake_of_any_puzzle());
        if mistakes.is_empty() {
            // The same slip, in a program that tries its choices in another order.
            mistakes = matching(|one, other| sorted(one) == sorted(other));
        }
        mistakes
    }

    fn fits(&self, model: &Behaviour, is_same: fn(&[Answer], &[Answer]) -> bool) -> bool {
        let (predicted, end) = match self.limit {
            Some(limit) if model.answers.len() >= limit => (&model.answers[..limit], End::Returns),
            _ => (&model.answers[..], model.end),
        };
        let shared = predicted.len().min(self.listed.len());
        let begins_alike = predicted[..shared] == self.listed[..shared];
        // A walk in circles repeats itself or leaves the right answers. Until then it proves nothing.
        let has_gone_astray = || !self.right.starts_with(self.listed);
        match (end, self.crash) {
            (End::Returns, None) => is_same(predicted, self.listed),
            (End::Panics, Some(Crash::ArithmeticOverflow | Crash::Other)) => {
                predicted == self.listed
            }
            (End::NeverEnds, Some(Crash::StackOverflow)) => begins_alike,
            (End::NeverEnds, None) => shared > 0 && begins_alike && has_gone_astray(),
            _ => false,
        }
    }

    fn mistake_of_any_puzzle(&self) -> Option<Mistake> {
        let Self { listed, right, crash: None, .. } = *self else { return None };
        if listed.len() == 1 && right.len() > 1 && listed[0] == right[0] {
            return Some(STOPS_AT_FIRST);
        }
        let repeats = !right.is_empty()
            && listed.len() > right.len()
            && listed.chunks(right.len()).all(|run| run == right);
        // One solution over and over is as well explained by a loop.
        (repeats && right.len() > 1).then_some(STATE_KEPT_BETWEEN_CALLS)
    }
}

fn sorted(answers: &[Answer]) -> Vec<&Answer> {
    let mut sorted: Vec<&Answer> = answers.iter().collect();
    sorted.sort_unstable();
    sorted
}
