//! A right answer that tries every column, and numbers the diagonals instead of shifting them.

use common::Grid;

pub fn count_queens(reserved: &Grid<bool>) -> u64 {
    count(reserved, 0, [0; 3])
}

fn count(reserved: &Grid<bool>, row: usize, taken: [u32; 3]) -> u64 {
    let size = reserved.rows();
    if row == size {
        return 1;
    }
    (0..size)
        .filter(|&col| !reserved[(row, col)])
        .map(|col| {
            let lines = [1 << col, 1 << (row + col), 1 << (size + row - col)];
            if taken[0] & lines[0] != 0 || taken[1] & lines[1] != 0 || taken[2] & lines[2] != 0 {
                return 0;
            }
            count(
                reserved,
                row + 1,
                [taken[0] | lines[0], taken[1] | lines[1], taken[2] | lines[2]],
            )
        })
        .sum()
}
