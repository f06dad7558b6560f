//! Model answer: in each row above, only three squares can hold an attacker.

use common::Grid;

/// Whether no queen attacks the square at `row`, `col`.
pub fn is_safe(board: &Grid<bool>, row: usize, col: usize) -> bool {
    for distance in 1..=row {
        let above = row - distance;
        let straight = board[(above, col)];
        let left = distance <= col && board[(above, col - distance)];
        let right = col + distance < board.cols() && board[(above, col + distance)];
        if straight || left || right {
            return false;
        }
    }
    true
}
