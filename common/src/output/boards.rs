//! A board as the articles print it: a symbol and a space for each square.

use crate::Solution;

/// Writes boards of one size with one pair of symbols.
pub struct BoardText {
    /// Copying this and marking the pieces is much quicker than writing each square.
    empty_board: Vec<u8>,
    line_length: usize,
    piece: u8,
}

impl BoardText {
    pub fn new((rows, cols): (usize, usize), piece: u8, empty: u8) -> Self {
        let mut line = [empty, b' '].repeat(cols);
        line.push(b'\n');
        Self { empty_board: line.repeat(rows), line_length: line.len(), piece }
    }

    pub fn write(&self, solution: Solution, out: &mut Vec<u8>) {
        let Solution::Pieces(pieces) = solution else {
            return self.write(Solution::Pieces(&solution.pieces()), out);
        };
        let start = out.len();
        out.extend_from_slice(&self.empty_board);
        for &(row, col) in pieces {
            out[start + row * self.line_length + 2 * col] = self.piece;
        }
    }
}
