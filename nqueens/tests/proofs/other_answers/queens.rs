//! A right answer that keeps a list of columns, and builds each board at the end.

use common::Grid;

pub fn queens(board: &mut Grid<bool>) -> Vec<Grid<bool>> {
    let size = board.rows();
    let draw = |columns: Vec<usize>| Grid::from_fn(size, size, |(row, col)| columns[row] == col);
    extend(Vec::new(), size).into_iter().map(draw).collect()
}

fn extend(columns: Vec<usize>, size: usize) -> Vec<Vec<usize>> {
    let row = columns.len();
    if row == size {
        return vec![columns];
    }
    let mut found = Vec::new();
    for col in 0..size {
        let clashes =
            |above: usize| columns[above] == col || col.abs_diff(columns[above]) == row - above;
        if !(0..row).any(clashes) {
            found.extend(extend([&columns[..], &[col]].concat(), size));
        }
    }
    found
}
