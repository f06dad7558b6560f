//! The judge of `exercises/knights.rs`.

mod support;

use common::board::Board;
use grader::{Case, Exercise, Rng};

fn main() -> std::process::ExitCode {
    support::judge(Exercise {
        name: "knights",
        position: 220,
        points: 8,
        answered_by_lesson: true,
        stub: include_str!("stubs/knights.txt"),
        hints: &[
            "A row can hold many knights, or none, so one call cannot decide a row. Let it \
             decide one square: a knight, or no knight.",
            "The helper takes a square and the number of knights still to place. With none \
             left, the board is a solution. With no squares left, it is a dead end. Test for \
             them in that order.",
            "If the square is safe: place a knight, call the helper for the next square with \
             one knight fewer, and take the knight back. Then, safe or not, call it for the \
             next square with the same number.",
        ],
        cases,
    })
}

/// Rows, columns and knights.
const PUZZLES: [(usize, usize, usize); 14] = [
    (1, 1, 0),
    (1, 1, 1),
    (1, 1, 2),
    (1, 3, 2),
    (3, 1, 2),
    (2, 2, 1),
    (2, 2, 2),
    (2, 3, 2),
    (3, 2, 2),
    (2, 3, 5),
    (3, 3, 2),
    (3, 3, 3),
    (3, 4, 2),
    (4, 4, 4),
];

fn cases(random: &mut Rng) -> Vec<Case> {
    let oblong = (0..6).map(|_| {
        let (rows, cols) = (random.u8(2..=5), random.u8(2..=3));
        let (rows, cols) = if random.bool() { (rows, cols) } else { (cols, rows) };
        (rows.into(), cols.into(), random.u8(2..=3).into())
    });
    let puzzles = PUZZLES.into_iter().chain(oblong);
    puzzles.map(|(rows, cols, count)| support::all(Board::empty(rows, cols), count)).collect()
}
