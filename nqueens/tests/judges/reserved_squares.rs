//! The judge of `exercises/reserved_squares.rs`.

mod support;

use grader::{Case, Exercise, Rng};
use support::Queens;

fn main() -> std::process::ExitCode {
    support::judge(Exercise {
        name: "reserved_squares",
        position: 150,
        points: 6,
        answered_by_lesson: false,
        stub: include_str!("stubs/reserved_squares.txt"),
        hints: &[
            "Start from your `queens`. Which single decision does a reserved square change?",
            "It changes where a queen may stand, and not what she attacks. So `is_safe` needs \
             no change, and `reserved` should not be copied onto the board.",
            "Pass `reserved` to the helper, and choose a square only `if !reserved[(row, col)] \
             && is_safe(board, row, col)`.",
        ],
        cases,
    })
}

fn cases(random: &mut Rng) -> Vec<Case> {
    support::reserved_boards(random, 6).map(Queens::all_unreserved).collect()
}
