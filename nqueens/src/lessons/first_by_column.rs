//! One solution only, column by column (article 2, Java).
//!
//! Turn the search on its side, and the queens placed so far are all to the left. One loop walks
//! the three lines at once:
//!
//! ```text
//! \ . .
//! . \ .
//! - - ?
//! . / .
//! / . .
//! ```
//!
//! The article's diagonals stop one square short, and miss column 0. Here they reach it.

use common::{Grid, Search, Stop};

/// Tries to fill `col` and the columns to its right. If it can, the queens stay on `board`.
pub fn solve(board: &mut Grid<bool>, col: usize, search: &Search) -> Result<bool, Stop> {
    let _call = search.enter(col)?;
    if col >= board.cols() {
        search.found(board)?;
        return Ok(true);
    }

    for row in 0..board.rows() {
        if is_safe(board, row, col) {
            board[(row, col)] = true; // choose
            if solve(board, col + 1, search)? {
                return Ok(true);
            }
            board[(row, col)] = false; // undo
        } else {
            search.reject(row, col);
        }
    }
    Ok(false)
}

/// Whether no queen in the columns to the left attacks (`row`, `col`).
fn is_safe(board: &Grid<bool>, row: usize, col: usize) -> bool {
    for index in 0..col {
        let distance = index + 1;
        if board[(row, index)]
            || board[(index, col)] // always empty, but the article looks
            || (distance <= row && board[(row - distance, col - distance)])
            || (row + distance < board.rows() && board[(row + distance, col - distance)])
        {
            return false;
        }
    }
    true
}
