//! Model answer: only the four jumps upward can land on a knight.

use common::Grid;

/// Whether no knight attacks the square at `row`, `col`.
pub fn is_safe(board: &Grid<bool>, row: usize, col: usize) -> bool {
    for (up, across) in [(1, 2), (2, 1)] {
        if up > row {
            continue;
        }
        let left = across <= col && board[(row - up, col - across)];
        let right = col + across < board.cols() && board[(row - up, col + across)];
        if left || right {
            return false;
        }
    }
    true
}
