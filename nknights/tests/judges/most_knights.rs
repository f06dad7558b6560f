//! The judge of `exercises/most_knights.rs`.

mod support;

use common::board::Board;
use grader::boards::reserve_some;
use grader::{Case, Exercise, Rng};

fn main() -> std::process::ExitCode {
    support::judge(Exercise {
        name: "most_knights",
        position: 230,
        points: 7,
        answered_by_lesson: false,
        stub: include_str!("stubs/most_knights.txt"),
        hints: &[
            "Start from your `knights`. There is no number to reach now: every way through all \
             the squares ends in a candidate.",
            "Pass down how many knights are on the board, and keep the best board so far with \
             its number. Skipping a safe square can pay off later, so still try both.",
            "Past the last square, replace the best if this board has more knights. Before \
             that, place a knight only if the square is safe and not reserved, and always try \
             skipping too. To prune, return when the knights so far plus the squares left \
             cannot beat the best.",
        ],
        cases,
    })
}

const MOST_FREE_SQUARES: usize = 16;

fn cases(random: &mut Rng) -> Vec<Case> {
    let plain = [(1, 1), (1, 4), (2, 2), (2, 3), (3, 2), (3, 3), (2, 5), (3, 4), (4, 4)];
    let mut boards = Vec::from(plain.map(|(rows, cols)| Board::empty(rows, cols)));
    for (rows, cols) in
        [(1, 1), (2, 3), (3, 3), (3, 4), (4, 3), (3, 5), (5, 3), (4, 4), (4, 5), (5, 4), (3, 6)]
    {
        let squares: usize = rows * cols;
        let reserved = squares.saturating_sub(MOST_FREE_SQUARES) + usize::from(random.u8(1..=3));
        let mut board = Board::empty(rows, cols);
        reserve_some(&mut board, random, reserved.min(squares));
        boards.push(board);
    }
    boards.into_iter().map(support::most).collect()
}
