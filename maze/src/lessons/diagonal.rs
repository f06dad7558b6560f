//! Every path with a third move, the diagonal step (`d`), returned as a list.
//!
//! A call at the goal returns a list of one path. Every other call joins the lists of its three
//! moves, so the answers flow back up the recursion:
//!
//! ```text
//! S--R->.            [DR, RD, d]
//! | \   |            /    |    \
//! D  d  |          D      R      d
//! v   \ v          |      |      |
//! .---->G        [DR]   [RD]    [d]
//! ```

use common::{Cell, Search, Stop};

/// Returns every way from (`row`, `col`) to `goal`. `path` holds the moves that led here.
pub fn paths(
    path: &str,
    row: usize,
    col: usize,
    goal: Cell,
    search: &Search,
) -> Result<Vec<String>, Stop> {
    let _call = search.enter((path, row, col))?;
    let (goal_row, goal_col) = goal;
    if row == goal_row && col == goal_col {
        search.found(path)?; // for --trace and --limit; what gets printed is the returned list
        return Ok(vec![path.to_string()]);
    }

    let mut list = Vec::new();
    if row < goal_row {
        list.extend(paths(&format!("{path}D"), row + 1, col, goal, search)?);
    }
    if col < goal_col {
        list.extend(paths(&format!("{path}R"), row, col + 1, goal, search)?);
    }
    if row < goal_row && col < goal_col {
        list.extend(paths(&format!("{path}d"), row + 1, col + 1, goal, search)?);
    }
    Ok(list)
}
