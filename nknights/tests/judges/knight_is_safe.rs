//! The judge of `exercises/knight_is_safe.rs`.

mod support;

use common::Cell;
use grader::boards::Safety;
use grader::{Case, Exercise, Rng};
use nknights::mistakes::{EDGE_OFF_BY_ONE, MISSING_KNIGHT_MOVE};
use nknights::rules;

fn main() -> std::process::ExitCode {
    support::judge(Exercise {
        name: "knight_is_safe",
        position: 210,
        points: 4,
        answered_by_lesson: true,
        stub: include_str!("stubs/knight_is_safe.txt"),
        hints: &[
            "A knight has eight jumps. How many of them can land on a square that comes earlier \
             in reading order?",
            "The four that go up: two rows and one column to either side, and one row and two \
             columns to either side. Each can be off the board, and a `usize` cannot go below \
             0.",
            "Write a helper `has_knight(board, row: isize, col: isize)` that returns false off \
             the board. Call it four times, with `row as isize - 2`, `col as isize - 1` and so \
             on.",
        ],
        cases,
    })
}

const SAFETY: Safety = Safety {
    piece: rules::KNIGHT,
    attack: rules::attack,
    comes_before: |knight, square| knight < square,
    blind_spots: &[
        (EDGE_OFF_BY_ONE, |(row, col), _, _| row == 0 || col == 0),
        (EDGE_OFF_BY_ONE, |(row, _), _, _| row == 0),
        (EDGE_OFF_BY_ONE, |(_, col), _, _| col == 0),
        (MISSING_KNIGHT_MOVE, |knight, square, _| columns_across(knight, square) == -2),
        (MISSING_KNIGHT_MOVE, |knight, square, _| columns_across(knight, square) == -1),
        (MISSING_KNIGHT_MOVE, |knight, square, _| columns_across(knight, square) == 1),
        (MISSING_KNIGHT_MOVE, |knight, square, _| columns_across(knight, square) == 2),
    ],
};

/// This alone tells the four backward jumps apart.
fn columns_across(knight: Cell, square: Cell) -> isize {
    knight.1 as isize - square.1 as isize
}

fn cases(random: &mut Rng) -> Vec<Case> {
    let small = [(1, 1), (1, 3), (2, 3), (3, 2), (3, 4)];
    let mut cases: Vec<Case> = small.into_iter().flat_map(|size| SAFETY.pairs(size)).collect();
    cases.extend((0..60).map(|index| SAFETY.midway((3 + index % 5, 3 + index % 6), random)));
    cases
}
