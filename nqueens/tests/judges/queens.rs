//! The judge of `exercises/queens.rs`.

mod support;

use grader::{Case, Exercise, Rng};
use support::Queens;

fn main() -> std::process::ExitCode {
    support::judge(Exercise {
        name: "queens",
        position: 120,
        points: 8,
        answered_by_lesson: true,
        stub: include_str!("stubs/queens.txt"),
        hints: &[
            "Every row gets exactly one queen. Let each call decide one row, and leave the rest \
             to the next call.",
            "The helper takes the board, a row and the list of solutions. When `row == \
             board.rows()`, every row has its queen. Otherwise loop over the columns: choose, \
             explore, undo.",
            "For each column that is safe: set `board[(row, col)] = true`, call the helper for \
             `row + 1`, then set `board[(row, col)] = false`. In the base case, push \
             `board.clone()` and return.",
        ],
        cases,
    })
}

/// N is the whole input, so there is nothing to draw at random.
/// Small enough that even a search with no pruning, which is right too, stays within the steps.
fn cases(_: &mut Rng) -> Vec<Case> {
    (1..=6).map(|size| Queens::new(size).all()).collect()
}
