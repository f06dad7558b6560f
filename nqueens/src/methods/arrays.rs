//! Rung 1, attack arrays: remember which lines are taken, and never scan the board.
//!
//! The lesson walks up three lines to test one square. But every square of a diagonal has the same
//! `row + col`, or the same `row - col`, so one flag for each line answers in three look-ups.
//!
//! ```text
//!  row + col      row - col + 3
//!   0 1 2 3         3 2 1 0
//!   1 2 3 4         4 3 2 1
//!   2 3 4 5         5 4 3 2
//!   3 4 5 6         6 5 4 3
//! ```

use common::{Cell, Stop};

use super::listing::Listing;
use super::position::{MAX_SIZE, Position};

/// Which columns and diagonals hold a queen.
struct Taken {
    cols: [bool; MAX_SIZE],
    sums: [bool; 2 * MAX_SIZE],
    differences: [bool; 2 * MAX_SIZE],
}

impl Taken {
    fn attacks(&self, (row, col): Cell) -> bool {
        // `|` reads all three flags, which is quicker than guessing at three branches.
        self.cols[col] | self.sums[row + col] | self.differences[row + MAX_SIZE - col]
    }

    fn set(&mut self, (row, col): Cell, is_taken: bool) {
        self.cols[col] = is_taken;
        self.sums[row + col] = is_taken;
        self.differences[row + MAX_SIZE - col] = is_taken;
    }
}

/// Lists the ways to finish `start`, in the lesson's order.
pub fn list(start: &Position, listing: &Listing) -> Result<(), Stop> {
    let diagonals = [false; 2 * MAX_SIZE];
    let mut taken = Taken { cols: [false; MAX_SIZE], sums: diagonals, differences: diagonals };
    fill(start, &mut Vec::new(), &mut taken, listing)
}

/// Fills the rows below `queens` in every possible way.
fn fill(
    start: &Position,
    queens: &mut Vec<Cell>,
    taken: &mut Taken,
    listing: &Listing,
) -> Result<(), Stop> {
    let row = queens.len();
    listing.visit(row);
    if row == start.size {
        return listing.found(queens);
    }
    for col in 0..start.size {
        let square = (row, col);
        if !taken.attacks(square) && start.allows(square) {
            queens.push(square);
            taken.set(square, true);
            fill(start, queens, taken, listing)?;
            taken.set(square, false);
            queens.pop();
        }
    }
    Ok(())
}
