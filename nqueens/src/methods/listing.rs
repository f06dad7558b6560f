//! Where the rungs that list send what they find.

use common::board::Board;
use common::{Cell, Search, Stop};

use super::position::Position;
use super::unique;

/// A rung that lists the ways to finish a position, in the lesson's order.
pub type Lister = fn(&Position, &Listing) -> Result<(), Stop>;

/// A [`Search`], behind the filter of `--unique`.
pub struct Listing<'a, 'search> {
    pub search: &'a Search<'search>,
    /// If this is set, only the first of each class among this board's solutions gets through.
    pub unique_on: Option<&'a Board>,
}

impl Listing<'_, '_> {
    /// Counts a call that has `queens` on its board.
    #[inline]
    pub fn visit(&self, queens: usize) {
        self.search.visit(queens + 1);
    }

    /// Hands on a solution, whose queens are in reading order.
    pub fn found(&self, queens: &[Cell]) -> Result<(), Stop> {
        match self.unique_on {
            Some(board) if !unique::is_first_of_class(queens, board) => Ok(()),
            _ => self.search.found(queens),
        }
    }
}
