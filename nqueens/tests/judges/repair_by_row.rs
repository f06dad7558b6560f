//! The judge of `exercises/repair_by_row.rs`.

mod support;

use grader::{Case, Exercise, Rng};
use support::Queens;

fn main() -> std::process::ExitCode {
    support::judge(Exercise {
        name: "repair_by_row",
        position: 130,
        points: 4,
        answered_by_lesson: false,
        stub: include_str!("stubs/repair_by_row.txt"),
        hints: &[
            "Grade it, and look at the board that it reports. Along which line do the queens \
             attack each other?",
            "The rows below `row` are still empty when `is_safe` runs. One of its four loops \
             looks only there, and one line of attack is left unwatched.",
            "The last loop walks down and to the left. It should walk up and to the right, over \
             `(row - step, col + step)`, until it meets the top or the right edge.",
        ],
        cases,
    })
}

fn cases(_: &mut Rng) -> Vec<Case> {
    (1..=9).map(|size| Queens::new(size).first_by_row()).collect()
}
