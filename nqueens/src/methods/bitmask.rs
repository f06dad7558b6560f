//! Rung 2, bitmasks: find all the safe squares of a row at once.
//!
//! Three integers hold the squares of the current row that are attacked, a bit for each column. One
//! row down, a diagonal attack moves one column over, which is a shift. The search never looks at
//! an attacked square, and has nothing to undo: each call has its own three integers.
//!
//! ```text
//! . . Q . .     cols         . . x . .
//! ? ? ? ? ?     down_left    . x . . .
//!               down_right   . . . x .
//!               safe         o . . . o
//! ```

use common::{Cell, Stop};

use super::listing::Listing;
use super::position::{Position, bits};

/// The squares of one row that are attacked from above. Bit 0 is the leftmost.
#[derive(Clone, Copy, Default)]
pub struct Attacks {
    cols: u64,
    down_left: u64,
    down_right: u64,
}

impl Attacks {
    /// Those of the `open` squares that are not attacked.
    pub fn safe(self, open: u64) -> u64 {
        open & !(self.cols | self.down_left | self.down_right)
    }

    /// The attacks `distance` rows further on, once this row has a queen in `col`.
    pub fn after(self, col: usize, distance: usize) -> Self {
        let queen = 1 << col;
        Self {
            cols: self.cols | queen,
            down_left: (self.down_left | queen) >> distance,
            down_right: (self.down_right | queen) << distance,
        }
    }
}

/// Lists the ways to finish `start`, in the lesson's order.
pub fn list(start: &Position, listing: &Listing) -> Result<(), Stop> {
    let mut queens = vec![(0, 0); start.size];
    fill(start, 0, Attacks::default(), &mut queens, listing)
}

/// Fills `row` and the rows below it in every possible way.
fn fill(
    start: &Position,
    row: usize,
    attacks: Attacks,
    queens: &mut [Cell],
    listing: &Listing,
) -> Result<(), Stop> {
    listing.visit(row);
    if row == queens.len() {
        return listing.found(queens);
    }
    for col in bits(attacks.safe(start.rows.open[row])) {
        queens[row] = (row, col);
        fill(start, row + 1, attacks.after(col, 1), queens, listing)?;
    }
    Ok(())
}
