//! Model answer: a call that lands on a wall returns at once, before it looks for the goal.

use common::Grid;

/// Every path from the top-left cell to the bottom-right one that touches no wall.
pub fn paths(maze: &Grid<bool>) -> Vec<String> {
    let mut found = Vec::new();
    walk(maze, 0, 0, "", &mut found);
    found
}

/// Adds to `found` every way to finish `path`, which has reached `row`, `col`.
fn walk(maze: &Grid<bool>, row: usize, col: usize, path: &str, found: &mut Vec<String>) {
    if row == maze.rows() || col == maze.cols() || !maze[(row, col)] {
        return;
    }
    if row + 1 == maze.rows() && col + 1 == maze.cols() {
        found.push(path.to_string());
        return;
    }
    walk(maze, row + 1, col, &format!("{path}D"), found);
    walk(maze, row, col + 1, &format!("{path}R"), found);
    walk(maze, row + 1, col + 1, &format!("{path}d"), found);
}
