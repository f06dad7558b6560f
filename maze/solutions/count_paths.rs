//! Model answer: each call returns a number, so nothing is stored.

use common::Grid;

/// How many paths lead down and right from the top-left cell to the bottom-right one.
pub fn count_paths(maze: &Grid<bool>) -> u64 {
    count_from(maze, 0, 0)
}

fn count_from(maze: &Grid<bool>, row: usize, col: usize) -> u64 {
    if row == maze.rows() || col == maze.cols() || !maze[(row, col)] {
        0
    } else if row + 1 == maze.rows() && col + 1 == maze.cols() {
        1
    } else {
        count_from(maze, row + 1, col) + count_from(maze, row, col + 1)
    }
}
