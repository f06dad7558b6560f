//! The options that set up a board.

use clap::Args;

use super::Board;
use crate::{Cell, Error, refuse, values, words};

/// `--place` and `--block`.
#[derive(Args)]
pub struct BoardOptions {
    /// Start with a piece on this square (repeat it for more)
    #[arg(long, value_name = "R,C", value_parser = values::cell, allow_hyphen_values = true)]
    place: Vec<Cell>,

    /// Reserve this square: it holds no piece and blocks no attack (repeat it for more)
    #[arg(long, value_name = "R,C", value_parser = values::cell, allow_hyphen_values = true)]
    block: Vec<Cell>,
}

impl BoardOptions {
    /// The board that the options describe. `size` is the one that the user gave, if any; without
    /// one the board is the articles' 4x4. The caller checks the size against its own limit.
    pub fn board(&self, size: Option<(usize, usize)>) -> Result<Board, Error> {
        let (rows, cols) = size.unwrap_or((4, 4));
        let mut board = Board::empty(rows, cols);
        for &cell in &self.place {
            values::require_inside("--place", cell, (rows, cols))?;
            board.placed.insert(cell);
        }
        for &cell in &self.block {
            values::require_inside("--block", cell, (rows, cols))?;
            board.reserved.insert(cell);
        }
        if let Some(&cell) = board.placed.intersection(&board.reserved).next() {
            let cell = words::cell(cell);
            refuse!("the square {cell} is reserved and also holds a piece; choose one of the two");
        }
        Ok(board)
    }
}
