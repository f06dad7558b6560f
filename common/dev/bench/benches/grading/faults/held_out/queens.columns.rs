use common::Grid;

fn fits(placed: &[usize], col: usize) -> bool {
    let row = placed.len();
    placed.iter().enumerate().all(|(r, &c)| c != col && row - r != c.abs_diff(col))
}

fn grow(n: usize, placed: &mut Vec<usize>, boards: &mut Vec<Grid<bool>>) {
    if placed.len() == n {
        let mut board = Grid::new(n, n, false);
        for (r, &c) in placed.iter().enumerate() {
            board[(r, c)] = true;
        }
        boards.push(board);
        return;
    }
    for col in 0..n {
        if !fits(placed, col) {
            continue;
        }
        placed.push(col);
        grow(n, placed, boards);
        placed.pop();
    }
}

pub fn queens(board: &mut Grid<bool>) -> Vec<Grid<bool>> {
    let mut boards = Vec::new();
    grow(board.rows(), &mut Vec::new(), &mut boards);
    boards
}
