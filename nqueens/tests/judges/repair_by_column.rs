//! The judge of `exercises/repair_by_column.rs`.

mod support;

use grader::{Case, Exercise, Rng};
use support::Queens;

fn main() -> std::process::ExitCode {
    support::judge(Exercise {
        name: "repair_by_column",
        position: 140,
        points: 4,
        answered_by_lesson: false,
        stub: include_str!("stubs/repair_by_column.txt"),
        hints: &[
            "Grade it, and look at the board that it reports. In which column is the queen that \
             was overlooked?",
            "Follow `is_safe(board, 1, 1)` on paper. Which values does `step` take, and which \
             squares do the two diagonal tests look at?",
            "The diagonals look at column `col - step`, so to reach column 0, `step` must get \
             as far as `col`. The range stops one short.",
        ],
        cases,
    })
}

fn cases(_: &mut Rng) -> Vec<Case> {
    (1..=9).map(|size| Queens::new(size).first_by_column()).collect()
}
