//! Every way to place N queens, one row at a time.
//!
//! Each row gets exactly one queen, and the rows below are still empty. So an attack on a square
//! can come only from above, along three lines:
//!
//! ```text
//! \ . | . /
//! . \ | / .
//! . . ? . .
//! ```

use common::{Grid, Search, Stop};

/// Puts a queen in `row` and in each row below it, in every possible way, and returns the number
/// of ways. Leaves `board` as it found it.
pub fn queens(board: &mut Grid<bool>, row: usize, search: &Search) -> Result<u64, Stop> {
    let _call = search.enter(row)?;
    if row == board.rows() {
        search.found(board)?;
        return Ok(1);
    }

    let mut count = 0;
    for col in 0..board.cols() {
        if is_safe(board, row, col) {
            board[(row, col)] = true; // choose
            count += queens(board, row + 1, search)?; // explore
            board[(row, col)] = false; // undo
        } else {
            search.reject(row, col);
        }
    }
    Ok(count)
}

/// Whether no queen in the rows above attacks (`row`, `col`).
fn is_safe(board: &Grid<bool>, row: usize, col: usize) -> bool {
    // straight up
    for above in 0..row {
        if board[(above, col)] {
            return false;
        }
    }

    // up and to the left, until the nearer edge
    let max_left = row.min(col);
    for distance in 1..=max_left {
        if board[(row - distance, col - distance)] {
            return false;
        }
    }

    // up and to the right
    let max_right = row.min(board.cols() - col - 1);
    for distance in 1..=max_right {
        if board[(row - distance, col + distance)] {
            return false;
        }
    }
    true
}
