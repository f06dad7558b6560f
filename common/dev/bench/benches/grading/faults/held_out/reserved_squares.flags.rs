use common::Grid;

struct Lines {
    files: Vec<bool>,
    sums: Vec<bool>,
    differences: Vec<bool>,
}

impl Lines {
    fn set(&mut self, rank: usize, file: usize, taken: bool) {
        let n = self.files.len();
        self.files[file] = taken;
        self.sums[rank + file] = taken;
        self.differences[rank + n - file] = taken;
    }

    fn are_free(&self, rank: usize, file: usize) -> bool {
        let n = self.files.len();
        !self.files[file] && !self.sums[rank + file] && !self.differences[rank + n - file]
    }
}

fn go(board: &mut Grid<bool>, off: &Grid<bool>, lines: &mut Lines, rank: usize) -> Vec<Grid<bool>> {
    if rank >= board.rows() {
        return vec![board.clone()];
    }
    let mut result = Vec::new();
    for file in 0..board.cols() {
        if !off[(rank, file)] && lines.are_free(rank, file) {
            board[(rank, file)] = true;
            lines.set(rank, file, true);
            result.extend(go(board, off, lines, rank + 1));
            lines.set(rank, file, false);
            board[(rank, file)] = false;
        }
    }
    result
}

pub fn queens(board: &mut Grid<bool>, reserved: &Grid<bool>) -> Vec<Grid<bool>> {
    let n = board.rows();
    let diagonals = vec![false; 2 * n];
    let mut lines =
        Lines { files: vec![false; n], sums: diagonals.clone(), differences: diagonals };
    go(board, reserved, &mut lines, 0)
}
