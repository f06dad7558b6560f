//! `--any` on an empty board: no search at all, only two staircases of knight's moves.
//!
//! Counting columns from 1, the rows take the even columns in order and then the odd ones. The two
//! staircases share a diagonal only when N leaves 2 or 3 on division by 6, and then moving a few
//! queens at their ends mends it.
//!
//! ```text
//! . Q . . . .
//! . . . Q . .
//! . . . . . Q
//! Q . . . . .
//! . . Q . . .
//! . . . . Q .
//! ```

use common::Cell;

/// A solution for an empty board, in reading order. Only sizes 2 and 3 have none.
pub fn queens(size: usize) -> Option<Vec<Cell>> {
    let from = |first: usize| (first..=size).step_by(2);
    let in_rows =
        |cols: &mut dyn Iterator<Item = usize>| Some(cols.map(|col| col - 1).enumerate().collect());
    match size % 6 {
        _ if size == 2 || size == 3 => None,
        2 => in_rows(&mut from(2).chain([3, 1]).chain(from(7)).chain([5])),
        3 => in_rows(&mut from(4).chain([2]).chain(from(5)).chain([1, 3])),
        _ => in_rows(&mut from(2).chain(from(1))),
    }
}
