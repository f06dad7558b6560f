//! A right answer that compares the square with every queen on the board.

use common::Grid;

pub fn is_safe(board: &Grid<bool>, row: usize, col: usize) -> bool {
    board.cells().filter(|&square| board[square]).all(|(queen_row, queen_col)| {
        queen_col != col && row.abs_diff(queen_row) != col.abs_diff(queen_col)
    })
}
