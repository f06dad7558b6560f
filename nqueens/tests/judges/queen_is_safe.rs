//! The judge of `exercises/queen_is_safe.rs`.

mod support;

use grader::boards::Safety;
use grader::{Case, Exercise, Rng};
use nqueens::mistakes::*;
use nqueens::rules;

fn main() -> std::process::ExitCode {
    support::judge(Exercise {
        name: "queen_is_safe",
        position: 110,
        points: 5,
        answered_by_lesson: true,
        stub: include_str!("stubs/queen_is_safe.txt"),
        hints: &[
            "Every queen is above the square, so only three lines can lead to one. Draw them.",
            "Go up one row at a time. At `distance` rows up, the lines cross the columns `col`, \
             `col - distance` and `col + distance`. Two of those can be off the board.",
            "Loop `for distance in 1..=row`. Return false if there is a queen straight above; \
             or if `distance <= col` and there is one to the left; or if `col + distance < \
             size()` and there is one to the right. After the loop, return true.",
        ],
        cases,
    })
}

const SAFETY: Safety = Safety {
    piece: rules::QUEEN,
    attack: rules::attack,
    comes_before: |queen, square| queen.0 < square.0,
    blind_spots: &[
        (NO_COLUMN_CHECK, |queen, square, _| queen.1 == square.1),
        (MISSING_UP_LEFT_DIAGONAL, |queen, square, _| queen.1 < square.1),
        (MISSING_UP_RIGHT_DIAGONAL, |queen, square, _| queen.1 > square.1),
        (DIAGONAL_SKIPS_EDGE, |(row, col), square, _| col != square.1 && row == 0),
        (DIAGONAL_SKIPS_EDGE, |(row, col), square, _| col != square.1 && (row == 0 || col == 0)),
        (DIAGONAL_SKIPS_EDGE, |(row, col), square, size| {
            col != square.1 && (row == 0 || col == 0 || col + 1 == size)
        }),
        (DIAGONAL_SKIPS_EDGE, SHORT_DIAGONALS[0]),
        (DIAGONAL_SKIPS_EDGE, SHORT_DIAGONALS[1]),
        (DIAGONAL_SKIPS_EDGE, SHORT_DIAGONALS[2]),
        (DIAGONAL_SKIPS_EDGE, SHORT_DIAGONALS[3]),
        (DIAGONAL_SKIPS_EDGE, SHORT_DIAGONALS[4]),
    ],
};

fn cases(random: &mut Rng) -> Vec<Case> {
    let mut cases: Vec<Case> = (1..=4).flat_map(|size| SAFETY.pairs((size, size))).collect();
    cases
        .extend((0..60).map(|index| 5 + index % 5).map(|size| SAFETY.midway((size, size), random)));
    cases
}
