//! The maze as every rung sees it: numbered cells, and for each the moves that are open.

use crate::{Move, Puzzle};

/// A cell's place in reading order.
pub type Cell = usize;

/// Edges, walls and thin walls, boiled down to one byte a cell.
pub struct Links {
    pub rows: usize,
    pub cols: usize,
    pub start: Cell,
    pub goal: Cell,
    /// In the order in which they are tried. A move is known by its index here.
    pub moves: Vec<Move>,
    /// What each move adds to a cell.
    offsets: Vec<isize>,
    /// For each cell, a bit for each move that can be made from it.
    open_moves: Vec<u8>,
}

impl Links {
    /// There are none if the start or the goal is a wall, since then there is no path.
    pub fn new(puzzle: &Puzzle) -> Option<Self> {
        let (rows, cols) = puzzle.size();
        let open_moves = |cell| {
            let is_open = |step| puzzle.open[cell] && puzzle.step(cell, step).is_some();
            puzzle.moves.iter().rfold(0, |bits, &step| bits << 1 | u8::from(is_open(step)))
        };
        let offset = |(down, right)| down * cols as isize + right;
        (puzzle.open[puzzle.start] && puzzle.open[puzzle.goal]).then(|| Self {
            rows,
            cols,
            start: puzzle.start.0 * cols + puzzle.start.1,
            goal: puzzle.goal.0 * cols + puzzle.goal.1,
            moves: puzzle.moves.clone(),
            offsets: puzzle.moves.iter().map(|step| offset(step.offset())).collect(),
            open_moves: puzzle.open.cells().map(open_moves).collect(),
        })
    }

    pub fn cells(&self) -> usize {
        self.open_moves.len()
    }

    /// Where move number `step` leads from a cell, if it is open.
    pub fn after(&self, from: Cell, step: usize) -> Option<Cell> {
        let is_open = self.open_moves[from] >> step & 1 == 1;
        is_open.then(|| from.wrapping_add_signed(self.offsets[step]))
    }

    /// The cell from which move number `step` leads here, if there is one.
    pub fn before(&self, to: Cell, step: usize) -> Option<Cell> {
        let from = to.wrapping_add_signed(-self.offsets[step]);
        (self.open_moves.get(from)? >> step & 1 == 1).then_some(from)
    }

    /// The cells that are one move before this one.
    pub fn backward(&self, to: Cell) -> impl Iterator<Item = Cell> {
        (0..self.moves.len()).filter_map(move |step| self.before(to, step))
    }

    /// Where the first open move after those already `tried` leads. It is then the last one tried.
    pub fn next_move(&self, from: Cell, tried: &mut u8) -> Option<Cell> {
        let untried = self.open_moves[from] >> *tried;
        if untried == 0 {
            return None;
        }
        *tried += untried.trailing_zeros() as u8 + 1;
        Some(from.wrapping_add_signed(self.offsets[*tried as usize - 1]))
    }
}
