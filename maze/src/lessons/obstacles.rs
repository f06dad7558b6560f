//! Every path around walls, moving down (`D`), right (`R`) and diagonally (`d`).
//!
//! A call that lands on a wall returns at once, and every path through that wall is cut off with
//! it. This is called pruning:
//!
//! ```text
//! S . .
//! . # .      "DR", "RD" and "d" all end on the wall, and go no further
//! . . G
//! ```
//!
//! The article tests for the goal first, and so walks into a goal that is a wall. Here the wall
//! comes first.

use common::{Search, Stop};

use super::Maze;

/// Finds every way from (`row`, `col`) to the goal. `path` holds the moves that led here.
pub fn paths(path: &str, maze: &Maze, row: usize, col: usize, search: &Search) -> Result<(), Stop> {
    let _call = search.enter((path, row, col))?;
    if !maze.open[(row, col)] {
        search.reject(row, col);
        return Ok(());
    }
    if (row, col) == maze.goal {
        search.found(path)?;
        return Ok(());
    }

    if row < maze.last_row() {
        paths(&format!("{path}D"), maze, row + 1, col, search)?;
    }
    if col < maze.last_col() {
        paths(&format!("{path}R"), maze, row, col + 1, search)?;
    }
    if row < maze.last_row() && col < maze.last_col() {
        paths(&format!("{path}d"), maze, row + 1, col + 1, search)?;
    }
    Ok(())
}
