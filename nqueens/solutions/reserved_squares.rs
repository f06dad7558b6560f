//! Model answer: a new constraint is one more test before the choice.

use common::Grid;

/// Every way to fill `board` with queens that avoids `reserved`. Leaves `board` as it found it.
pub fn queens(board: &mut Grid<bool>, reserved: &Grid<bool>) -> Vec<Grid<bool>> {
    fill(board, reserved, 0)
}

/// Every way to fill `row` and the rows below it.
fn fill(board: &mut Grid<bool>, reserved: &Grid<bool>, row: usize) -> Vec<Grid<bool>> {
    if row == board.rows() {
        return vec![board.clone()];
    }
    let mut found = Vec::new();
    for col in 0..board.cols() {
        if !reserved[(row, col)] && !is_attacked(board, row, col) {
            board[(row, col)] = true;
            found.extend(fill(board, reserved, row + 1));
            board[(row, col)] = false;
        }
    }
    found
}

fn is_attacked(board: &Grid<bool>, row: usize, col: usize) -> bool {
    for other_row in 0..row {
        for other_col in 0..board.cols() {
            let across = col.abs_diff(other_col);
            if board[(other_row, other_col)] && (across == 0 || across == row - other_row) {
                return true;
            }
        }
    }
    false
}
