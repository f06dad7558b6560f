//! Every path that moves down (`D`), right (`R`), up (`U`) and left (`L`): true backtracking.
//!
//! A walk could now go in circles. So a call closes its cell, as if it were a wall, while it
//! explores, and opens it again before it returns, because other paths need it:
//!
//! ```text
//!  choose        explore         undo
//!  # . .          # . .         . . .
//!  . . .    ->    # # .    ->   . . .
//!  . . G          . . G         . . G
//! ```
//!
//! The article tests for the goal first, and so walks into a goal that is a wall. Here the wall
//! comes first.

use common::{Grid, Search, Stop};

use super::Maze;

/// Finds every way from (`row`, `col`) to the goal that visits no cell twice. `steps` numbers the
/// cells of the path so far, and this cell is number `step`. Leaves `maze` as it found it.
pub fn paths(
    path: &str,
    maze: &mut Maze,
    row: usize,
    col: usize,
    steps: &mut Grid<usize>,
    step: usize,
    search: &Search,
) -> Result<(), Stop> {
    let _call = search.enter((path, row, col, step))?;
    if !maze.open[(row, col)] {
        search.reject(row, col);
        return Ok(());
    }
    if (row, col) == maze.goal {
        steps[(row, col)] = step;
        search.found_with_steps(path, steps)?;
        return Ok(());
    }

    // choose
    maze.open[(row, col)] = false;
    steps[(row, col)] = step;

    // explore
    if row < maze.last_row() {
        paths(&format!("{path}D"), maze, row + 1, col, steps, step + 1, search)?;
    }
    if col < maze.last_col() {
        paths(&format!("{path}R"), maze, row, col + 1, steps, step + 1, search)?;
    }
    if row > 0 {
        paths(&format!("{path}U"), maze, row - 1, col, steps, step + 1, search)?;
    }
    if col > 0 {
        paths(&format!("{path}L"), maze, row, col - 1, steps, step + 1, search)?;
    }

    // undo
    maze.open[(row, col)] = true;
    steps[(row, col)] = 0;
    Ok(())
}
