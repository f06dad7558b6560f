//! A quick proof that some boards have no solution: too few columns or diagonals to go round.
//!
//! If 20 rows have their open squares in only 19 columns, a search finds out by trying every way to
//! fill 19 of them. Giving each row a column of its own is a bipartite matching, which takes no
//! search; and the same goes for the diagonals.
//!
//! ```text
//! o o # #
//! o o # #     three rows, two columns
//! o o # #
//! o o o o
//! ```

use common::Cell;

use super::position::{MAX_SIZE, Position, bits};

/// Whether each unfilled row can have a column of its own, and likewise a diagonal of each kind.
pub fn has_room(position: &Position) -> bool {
    let directions: [fn(Cell) -> usize; 3] =
        [|(_, col)| col, |(row, col)| row + col, |(row, col)| row + MAX_SIZE - col];
    directions.into_iter().all(|line_through| {
        let mut matching = Matching { position, line_through, owners: [None; 2 * MAX_SIZE] };
        bits(position.rows.unfilled).all(|row| matching.assign(row, &mut [false; 2 * MAX_SIZE]))
    })
}

/// Rows, each paired with one of the lines that run in one direction.
struct Matching<'a> {
    position: &'a Position,
    line_through: fn(Cell) -> usize,
    /// The row that has each line.
    owners: [Option<usize>; 2 * MAX_SIZE],
}

impl Matching<'_> {
    /// Finds `row` a line that has not been `asked` for: a free one, or one whose owner can move.
    fn assign(&mut self, row: usize, asked: &mut [bool]) -> bool {
        for col in bits(self.position.rows.open[row]) {
            let line = (self.line_through)((row, col));
            let is_new = !std::mem::replace(&mut asked[line], true);
            if is_new && self.owners[line].is_none_or(|owner| self.assign(owner, asked)) {
                self.owners[line] = Some(row);
                return true;
            }
        }
        false
    }
}
