//! A right answer by breadth-first search, which finds other shortest paths than the model's.

use std::collections::VecDeque;

use common::Grid;

pub fn shortest_path(maze: &mut Grid<bool>) -> Option<String> {
    let mut queue = VecDeque::from([(0_usize, 0_usize, String::new())]);
    while let Some((row, col, path)) = queue.pop_front() {
        if row >= maze.rows() || col >= maze.cols() || !maze[(row, col)] {
            continue;
        }
        if (row + 1, col + 1) == (maze.rows(), maze.cols()) {
            return Some(path);
        }
        maze[(row, col)] = false;
        queue.push_back((row, col.wrapping_sub(1), path.clone() + "L"));
        queue.push_back((row.wrapping_sub(1), col, path.clone() + "U"));
        queue.push_back((row, col + 1, path.clone() + "R"));
        queue.push_back((row + 1, col, path + "D"));
    }
    None
}
