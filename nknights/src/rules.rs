//! How a knight attacks, stated once and apart from every search.

use std::collections::BTreeSet;

use common::Cell;
use common::board::{Board, clash};
use common::scene::Piece;

pub const KNIGHT: Piece = Piece { name: "knight", letter: 'K' };

/// What each jump adds to the row and the column. The first four lead to earlier squares.
pub const JUMPS: [(isize, isize); 8] =
    [(-2, -1), (-2, 1), (-1, 2), (-1, -2), (1, -2), (1, 2), (2, -1), (2, 1)];

const HOW: &str = "with one jump";

/// How a knight on `from` attacks `to`, if it does.
pub fn attack(from: Cell, to: Cell) -> Option<&'static str> {
    matches!((from.0.abs_diff(to.0), from.1.abs_diff(to.1)), (1, 2) | (2, 1)).then_some(HOW)
}

/// The squares one jump away. Some may be past the bottom or the right edge.
pub fn jumps_from((row, col): Cell) -> impl Iterator<Item = Cell> {
    JUMPS.into_iter().filter_map(move |(down, right)| {
        Some((row.checked_add_signed(down)?, col.checked_add_signed(right)?))
    })
}

/// Names two of the knights that attack each other, if any do.
pub fn first_clash(knights: &BTreeSet<Cell>) -> Option<String> {
    knights.iter().find_map(|&knight| {
        let other = jumps_from(knight).find(|square| knights.contains(square))?;
        Some(clash(KNIGHT, knight, other, HOW))
    })
}

/// Why `knights`, in reading order, are no solution with `wanted` knights on `board`.
pub fn flaw(board: &Board, wanted: usize, knights: &[Cell]) -> Option<String> {
    board.flaw(KNIGHT, wanted, knights).or_else(|| first_clash(&knights.iter().copied().collect()))
}
