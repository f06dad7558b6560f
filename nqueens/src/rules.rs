//! How a queen attacks, stated once and apart from every search.

use common::Cell;
use common::board::{Board, clash};
use common::scene::Piece;

pub const QUEEN: Piece = Piece { name: "queen", letter: 'Q' };

/// The line along which a queen on `from` attacks another square.
pub fn attack(from: Cell, to: Cell) -> Option<&'static str> {
    match (from.0.abs_diff(to.0), from.1.abs_diff(to.1)) {
        (0, 0) => None,
        (0, _) => Some("in the row"),
        (_, 0) => Some("in the column"),
        (rows_apart, cols_apart) if rows_apart == cols_apart => Some("on the diagonal"),
        _ => None,
    }
}

/// Names two of the queens that attack each other, if any do. It takes linear time, since
/// `--any` places millions.
pub fn first_clash(queens: impl IntoIterator<Item = Cell>) -> Option<String> {
    let mut holders = std::collections::HashMap::new();
    queens.into_iter().find_map(|queen @ (row, col)| {
        let lines = [row, col, row + col, row.wrapping_sub(col)];
        lines.into_iter().enumerate().find_map(|line| {
            let other = holders.insert(line, queen)?;
            Some(clash(QUEEN, other, queen, attack(other, queen)?))
        })
    })
}

/// Why `queens`, in reading order, are no solution on `board`.
pub fn flaw(board: &Board, queens: &[Cell]) -> Option<String> {
    board.flaw(QUEEN, board.rows, queens).or_else(|| first_clash(queens.iter().copied()))
}
