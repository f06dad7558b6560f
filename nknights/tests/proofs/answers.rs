//! Every right answer gets full marks, however it is written.

use crate::PROOFS;

// As modules, these are formatted and linted like any other code.
#[allow(dead_code)]
#[path = "../../solutions"]
mod solutions {
    mod knight_is_safe;
    mod knights;
    mod most_knights;
}

#[allow(dead_code)]
#[path = "other_answers"]
mod other_answers {
    mod knight_is_safe;
    mod knights;
}

#[test]
fn stubs_and_empty_answers_score_nothing_and_model_answers_everything() {
    PROOFS.check_every_exercise();
}

#[test]
fn differently_written_answers_pass() {
    PROOFS.answer("knight_is_safe", include_str!("other_answers/knight_is_safe.rs")).passes();
    PROOFS.answer("knights", include_str!("other_answers/knights.rs")).passes();
}
