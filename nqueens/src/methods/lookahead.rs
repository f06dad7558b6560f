//! Listing a large, crowded board: enter a branch only if it holds a solution.
//!
//! Going row by row, a bad queen near the top may not show until millions of boards have been tried
//! below her. A search that picks its own order finds out far sooner, so it is asked first. The
//! rows are still filled from the top, and the solutions still come in the lesson's order.
//!
//! ```text
//! Q . . . . .
//! . . ? ? ? ?     for each open square: can the board be finished from here?
//! ```

use common::Stop;

use super::listing::Listing;
use super::position::{Position, bits};
use super::{bitmask, tightest};

/// With this few queens left, searching a branch costs little more than asking about it.
const FEW_QUEENS: usize = 12;

/// Lists the ways to finish `position`, in the lesson's order.
pub fn list(position: &Position, listing: &Listing) -> Result<(), Stop> {
    if position.queens_left() <= FEW_QUEENS {
        return bitmask::list(position, listing);
    }
    if tightest::solve(position, listing.search).is_none() {
        return Ok(());
    }
    let row = position.rows.unfilled.trailing_zeros() as usize;
    bits(position.rows.open[row])
        .try_for_each(|col| list(&position.with_queen((row, col)), listing))
}
