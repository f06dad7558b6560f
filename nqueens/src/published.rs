//! Article 2's two faulty programs, faults included, for `--as-published`. Do not learn from them.

use common::{Cell, Grid, Search, Stop};

/// The Python program.
pub fn first_by_row(board: &mut Grid<bool>, search: &Search) -> Result<bool, Stop> {
    solve(board, 0, |row, col| (row, col), python_is_safe, search)
}

/// The Java program.
pub fn first_by_column(board: &mut Grid<bool>, search: &Search) -> Result<bool, Stop> {
    solve(board, 0, |col, row| (row, col), java_is_safe, search)
}

/// The recursion of both, which is right. A `line` is a row in one and a column in the other.
fn solve(
    board: &mut Grid<bool>,
    line: usize,
    square: fn(usize, usize) -> Cell,
    is_safe: fn(&Grid<bool>, Cell) -> bool,
    search: &Search,
) -> Result<bool, Stop> {
    let _call = search.enter(line)?;
    if line == board.rows() {
        return search.found(board).map(|()| true);
    }
    for (row, col) in (0..board.rows()).map(|position| square(line, position)) {
        if !is_safe(board, (row, col)) {
            search.reject(row, col);
            continue;
        }
        board[(row, col)] = true;
        if solve(board, line + 1, square, is_safe, search)? {
            return Ok(true);
        }
        board[(row, col)] = false;
    }
    Ok(false)
}

fn python_is_safe(board: &Grid<bool>, (row, col): Cell) -> bool {
    let left = (0..col).map(|left| (row, left));
    let up = (0..row).map(|above| (above, col));
    let up_left = (0..=row).rev().zip((0..=col).rev());
    // The fault: this should go up and to the right.
    let down_left = (row..board.rows()).zip((0..=col).rev());
    !left.chain(up).chain(up_left).chain(down_left).any(|square| board[square])
}

fn java_is_safe(board: &Grid<bool>, (row, col): Cell) -> bool {
    // The fault: as a distance, `index` stops one short of column 0.
    !(0..col).any(|index| {
        board[(row, index)]
            || board[(index, col)]
            || (index <= row && board[(row - index, col - index)])
            || (row + index < board.rows() && board[(row + index, col - index)])
    })
}
