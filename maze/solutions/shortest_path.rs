//! Model answer: branch and bound. A path is dropped once even a straight run to the goal
//! would not make it the best.

use common::Grid;

/// A path with the fewest moves from the top-left cell to the bottom-right one, if there is any.
pub fn shortest_path(maze: &mut Grid<bool>) -> Option<String> {
    let mut best = None;
    improve(maze, 0, 0, String::new(), &mut best);
    best
}

/// Replaces `best` if `path`, which has reached `row`, `col`, can be finished in fewer moves.
fn improve(maze: &mut Grid<bool>, row: usize, col: usize, path: String, best: &mut Option<String>) {
    let (rows_left, cols_left) = (maze.rows() - 1 - row, maze.cols() - 1 - col);
    let fewest_moves = path.len() + rows_left + cols_left;
    if !maze[(row, col)] || best.as_ref().is_some_and(|best| best.len() <= fewest_moves) {
        return;
    }
    if rows_left == 0 && cols_left == 0 {
        *best = Some(path);
        return;
    }

    maze[(row, col)] = false;
    if rows_left > 0 {
        improve(maze, row + 1, col, path.clone() + "D", best);
    }
    if cols_left > 0 {
        improve(maze, row, col + 1, path.clone() + "R", best);
    }
    if row > 0 {
        improve(maze, row - 1, col, path.clone() + "U", best);
    }
    if col > 0 {
        improve(maze, row, col - 1, path + "L", best);
    }
    maze[(row, col)] = true;
}
