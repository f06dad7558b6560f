//! Every right answer gets full marks, however it is written.

use crate::PROOFS;

// As modules, these are formatted and linted like any other code.
#[allow(dead_code)]
#[path = "../../solutions"]
mod solutions {
    mod count_paths;
    mod diagonal;
    mod four_directions;
    mod memoised_count;
    mod obstacles;
    mod right_down;
    mod shortest_path;
    mod visit_every_cell;
}

#[allow(dead_code)]
#[path = "other_answers"]
mod other_answers {
    mod diagonal;
    mod four_directions;
    mod obstacles;
    mod right_down;
    mod shortest_path;
}

#[test]
fn stubs_and_empty_answers_score_nothing_and_model_answers_everything() {
    PROOFS.check_every_exercise();
}

#[test]
fn differently_written_answers_pass() {
    PROOFS.answer("diagonal", include_str!("other_answers/diagonal.rs")).passes();
    PROOFS.answer("four_directions", include_str!("other_answers/four_directions.rs")).passes();
    PROOFS.answer("obstacles", include_str!("other_answers/obstacles.rs")).passes();
    PROOFS.answer("right_down", include_str!("other_answers/right_down.rs")).passes();
    PROOFS.answer("shortest_path", include_str!("other_answers/shortest_path.rs")).passes();
}
