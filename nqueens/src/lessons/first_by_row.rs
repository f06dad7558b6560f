//! One solution only, row by row (article 2, Python).
//!
//! Each call answers yes or no. A yes travels straight up the recursion and skips the undo, so
//! the queens stay where they are:
//!
//! ```text
//! Q . . .                      . Q . .
//! . . . .   no: undo, and      . . . Q   yes: stop
//! . . . .   try the next       Q . . .
//! . . . .                      . . Q .
//! ```
//!
//! The article's last scan goes down and left, where no queen can be yet. Here it goes up and
//! right.

use common::{Grid, Search, Stop};

/// Tries to fill `row` and the rows below it. If it can, the queens stay on `board`.
pub fn solve(board: &mut Grid<bool>, row: usize, search: &Search) -> Result<bool, Stop> {
    let _call = search.enter(row)?;
    if row == board.rows() {
        search.found(board)?;
        return Ok(true);
    }

    for col in 0..board.cols() {
        if is_safe(board, row, col) {
            board[(row, col)] = true; // choose
            if solve(board, row + 1, search)? {
                return Ok(true);
            }
            board[(row, col)] = false; // undo
        } else {
            search.reject(row, col);
        }
    }
    Ok(false)
}

/// Whether no queen placed so far attacks (`row`, `col`).
fn is_safe(board: &Grid<bool>, row: usize, col: usize) -> bool {
    // to the left (always empty, but the article looks)
    for left in 0..col {
        if board[(row, left)] {
            return false;
        }
    }

    // straight up
    for above in 0..row {
        if board[(above, col)] {
            return false;
        }
    }

    // up and to the left
    for distance in 0..=row.min(col) {
        if board[(row - distance, col - distance)] {
            return false;
        }
    }

    // up and to the right
    for distance in 0..=row.min(board.cols() - 1 - col) {
        if board[(row - distance, col + distance)] {
            return false;
        }
    }
    true
}
