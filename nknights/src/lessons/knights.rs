//! Every way to place K knights, one square at a time.
//!
//! A row may hold many knights or none, so each square is a choice of its own: with a knight, or
//! without. Squares are taken in reading order, which leaves four of a knight's eight jumps to
//! check:
//!
//! ```text
//! . K . K .
//! K . . . K
//! . . ? . .
//! ```

use common::{Grid, Search, Stop};

/// Places `left` more knights on the squares from (`row`, `col`) onward, in every possible way.
/// Leaves `board` as it found it.
pub fn knights(
    board: &mut Grid<bool>,
    row: usize,
    col: usize,
    left: usize,
    search: &Search,
) -> Result<(), Stop> {
    let _call = search.enter((row, col, left))?;
    if left == 0 {
        search.found(board)?;
        return Ok(());
    }
    if row == board.rows() {
        return Ok(()); // out of squares
    }
    if col == board.cols() {
        return knights(board, row + 1, 0, left, search); // on to the next row
    }

    if is_safe(board, row, col) {
        board[(row, col)] = true; // choose
        knights(board, row, col + 1, left - 1, search)?; // explore
        board[(row, col)] = false; // undo
    } else {
        search.reject(row, col);
    }
    knights(board, row, col + 1, left, search) // leave this square empty
}

/// Whether no knight in the two rows above attacks (`row`, `col`).
fn is_safe(board: &Grid<bool>, row: usize, col: usize) -> bool {
    for (down, right) in [(-2, -1), (-2, 1), (-1, 2), (-1, -2)] {
        // Signed, because a jump can lead off the top or the left of the board.
        let other_row = row as isize + down;
        let other_col = col as isize + right;
        if is_valid(board, other_row, other_col) && board[(other_row as usize, other_col as usize)]
        {
            return false;
        }
    }
    true
}

/// Whether (`row`, `col`) is on the board.
fn is_valid(board: &Grid<bool>, row: isize, col: isize) -> bool {
    row >= 0 && row < board.rows() as isize && col >= 0 && col < board.cols() as isize
}
