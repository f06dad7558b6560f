//! No backtracking at all: tries every way to put one queen in each row.

use common::Grid;

pub fn queens(board: &mut Grid<bool>) -> Vec<Grid<bool>> {
    let size = board.rows();
    let mut boards = Vec::new();
    for number in 0..size.pow(size as u32) {
        let col = |row: usize| number / size.pow((size - 1 - row) as u32) % size;
        let cols: Vec<usize> = (0..size).map(col).collect();
        let mut is_legal = true;
        for row in 0..size {
            for above in 0..row {
                is_legal &= ![0, row - above].contains(&cols[row].abs_diff(cols[above]));
            }
        }
        if is_legal {
            boards.push(Grid::from_fn(size, size, |(row, col)| cols[row] == col));
        }
    }
    boards
}
