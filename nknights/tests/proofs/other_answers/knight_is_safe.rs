//! A right answer that checks all eight jumps, in signed numbers.

use common::Grid;

const JUMPS: [(i32, i32); 8] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

pub fn is_safe(board: &Grid<bool>, row: usize, col: usize) -> bool {
    for (down, right) in JUMPS {
        let (row, col) = (row as i32 + down, col as i32 + right);
        let is_inside =
            row >= 0 && col >= 0 && row < board.rows() as i32 && col < board.cols() as i32;
        if is_inside && board[(row as usize, col as usize)] {
            return false;
        }
    }
    true
}
