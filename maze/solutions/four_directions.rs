//! Model answer: a cell is a wall for as long as the path stands on it.

use common::Grid;

/// Every path from the top-left cell to the bottom-right one. Leaves `maze` as it found it.
pub fn paths(maze: &mut Grid<bool>) -> Vec<String> {
    let mut found = Vec::new();
    walk(maze, 0, 0, "", &mut found);
    found
}

/// Adds to `found` every way to finish `path`, which has reached `row`, `col`.
fn walk(maze: &mut Grid<bool>, row: usize, col: usize, path: &str, found: &mut Vec<String>) {
    if !maze[(row, col)] {
        return;
    }
    if row == maze.rows() - 1 && col == maze.cols() - 1 {
        found.push(path.to_string());
        return;
    }

    maze[(row, col)] = false; // choose
    if row + 1 < maze.rows() {
        walk(maze, row + 1, col, &format!("{path}D"), found);
    }
    if col + 1 < maze.cols() {
        walk(maze, row, col + 1, &format!("{path}R"), found);
    }
    if row > 0 {
        walk(maze, row - 1, col, &format!("{path}U"), found);
    }
    if col > 0 {
        walk(maze, row, col - 1, &format!("{path}L"), found);
    }
    maze[(row, col)] = true; // undo
}
