//! Every path through an open maze, moving only down (`D`) and right (`R`).
//!
//! After one move you face the same problem on a smaller maze, so the function calls itself:
//!
//! ```text
//! S . .               . . .             . S .
//! . . .   =   D then  S . .   or R then . . .
//! . . G               . . G             . . G
//! ```
//!
//! Each call gets its own copy of the path, so there is nothing to undo.

use common::{Cell, Search, Stop};

/// Finds every way from (`row`, `col`) to `goal`. `path` holds the moves that led here.
pub fn paths(path: &str, row: usize, col: usize, goal: Cell, search: &Search) -> Result<(), Stop> {
    let _call = search.enter((path, row, col))?;
    let (goal_row, goal_col) = goal;
    if row == goal_row && col == goal_col {
        search.found(path)?;
        return Ok(());
    }

    if row < goal_row {
        paths(&format!("{path}D"), row + 1, col, goal, search)?;
    }
    if col < goal_col {
        paths(&format!("{path}R"), row, col + 1, goal, search)?;
    }
    Ok(())
}
