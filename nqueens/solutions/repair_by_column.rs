//! Model answer: `0..col` stopped one step short, so the diagonals never reached column 0.

use common::Grid;

/// The first solution in the order of the search, if there is any.
pub fn first_solution(board: &mut Grid<bool>) -> Option<Grid<bool>> {
    let is_solved = fill_columns(board, 0);
    if is_solved { Some(board.clone()) } else { None }
}

/// Fills `col` and the columns to its right, and says whether that could be done.
fn fill_columns(board: &mut Grid<bool>, col: usize) -> bool {
    if col == board.cols() {
        return true;
    }
    for row in 0..board.rows() {
        if is_safe(board, row, col) {
            board[(row, col)] = true;
            if fill_columns(board, col + 1) {
                return true;
            }
            board[(row, col)] = false;
        }
    }
    false
}

/// Whether no queen attacks the square at `row`, `col`.
fn is_safe(board: &Grid<bool>, row: usize, col: usize) -> bool {
    for step in 0..=col {
        let in_row = board[(row, step)];
        let in_column = board[(step, col)];
        let up_left = step <= row && board[(row - step, col - step)];
        let down_left = row + step < board.rows() && board[(row + step, col - step)];
        if in_row || in_column || up_left || down_left {
            return false;
        }
    }
    true
}
