use common::Grid;

const BACKWARDS: [(isize, isize); 4] = [(-1, -2), (-1, 2), (-2, -1), (-2, 1)];

fn is_attacked(board: &Grid<bool>, row: usize, col: usize) -> bool {
    BACKWARDS
        .iter()
        .filter_map(|&(dr, dc)| row.checked_add_signed(dr).zip(col.checked_add_signed(dc)))
        .filter(|&(_, c)| c < board.cols())
        .any(|square| board[square])
}

fn place(board: &mut Grid<bool>, from: usize, wanted: usize, all: &mut Vec<Grid<bool>>) {
    if wanted == 0 {
        all.push(board.clone());
        return;
    }
    for index in from..board.rows() * board.cols() {
        let row = index / board.cols();
        let col = index % board.cols();
        if is_attacked(board, row, col) {
            continue;
        }
        board[(row, col)] = true;
        place(board, index + 1, wanted - 1, all);
        board[(row, col)] = false;
    }
}

pub fn knights(board: &mut Grid<bool>, count: usize) -> Vec<Grid<bool>> {
    let mut all = Vec::new();
    place(board, 0, count, &mut all);
    all
}
