//! Model answer: the last loop went down and to the left, where no queen can be yet. It must go
//! up and to the right.

use common::Grid;

/// The first solution in the order of the search, if there is any.
pub fn first_solution(board: &mut Grid<bool>) -> Option<Grid<bool>> {
    let is_solved = fill_rows(board, 0);
    if is_solved { Some(board.clone()) } else { None }
}

/// Fills `row` and the rows below it, and says whether that could be done.
fn fill_rows(board: &mut Grid<bool>, row: usize) -> bool {
    if row == board.rows() {
        return true;
    }
    for col in 0..board.cols() {
        if is_safe(board, row, col) {
            board[(row, col)] = true;
            if fill_rows(board, row + 1) {
                return true;
            }
            board[(row, col)] = false;
        }
    }
    false
}

/// Whether no queen attacks the square at `row`, `col`.
fn is_safe(board: &Grid<bool>, row: usize, col: usize) -> bool {
    let size = board.rows();
    for left in 0..col {
        if board[(row, left)] {
            return false;
        }
    }
    for above in 0..row {
        if board[(above, col)] {
            return false;
        }
    }
    for step in 0..=row.min(col) {
        if board[(row - step, col - step)] {
            return false;
        }
    }
    for step in 0..=row.min(size - 1 - col) {
        if board[(row - step, col + step)] {
            return false;
        }
    }
    true
}
