//! Every solution, column by column (article 2, C++).
//!
//! Finding all differs from finding one in a single point: the search takes no notice of success.
//! It always undoes its choice, and goes on to the next:
//!
//! ```text
//! . . Q .                     . Q . .
//! Q . . .   found: undo,      . . . Q
//! . . . Q   and go on to      Q . . .
//! . Q . .                     . . Q .
//! ```
//!
//! The article copies the board, and a list of results, for each call. The undo makes the first
//! copy needless, and the second loses the results, so this version has neither.

use common::{Grid, Search, Stop};

/// Fills `col` and the columns to its right in every possible way. Leaves `board` as it found it.
pub fn solve(board: &mut Grid<bool>, col: usize, search: &Search) -> Result<(), Stop> {
    let _call = search.enter(col)?;
    if col == board.cols() {
        search.found(board)?;
        return Ok(());
    }

    for row in 0..board.rows() {
        if is_safe(board, row, col) {
            board[(row, col)] = true; // choose
            solve(board, col + 1, search)?; // explore
            board[(row, col)] = false; // undo
        } else {
            search.reject(row, col);
        }
    }
    Ok(())
}

/// Whether no queen placed so far attacks (`row`, `col`).
fn is_safe(board: &Grid<bool>, row: usize, col: usize) -> bool {
    // the whole row
    for other_col in 0..board.cols() {
        if board[(row, other_col)] {
            return false;
        }
    }

    // the whole column (always empty, but the article looks)
    for other_row in 0..board.rows() {
        if board[(other_row, col)] {
            return false;
        }
    }

    // up and to the left
    for distance in 0..=row.min(col) {
        if board[(row - distance, col - distance)] {
            return false;
        }
    }

    // down and to the left
    for distance in 0..=col.min(board.rows() - 1 - row) {
        if board[(row + distance, col - distance)] {
            return false;
        }
    }
    true
}
