use common::Grid;

pub fn is_safe(board: &Grid<bool>, row: usize, col: usize) -> bool {
    let size = board.cols() as i32;
    for slope in -1..=1 {
        let mut r = row as i32 - 1;
        let mut c = col as i32 + slope;
        while r >= 0 && c >= 0 && c < size {
            if board[(r as usize, c as usize)] {
                return false;
            }
            r -= 1;
            c += slope;
        }
    }
    true
}
