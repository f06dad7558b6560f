//! The inner loop of the `vector` rung: the bitmask search, a batch of boards at a time.
//!
//! Each row has a stack of the partial boards that are waiting for a queen in that row. A *pass*
//! takes a batch from the top of one stack and gives every board its next queen, a whole vector of
//! boards at a time. Nothing in a pass branches on a board, so the processor never guesses wrong.
//!
//! ```text
//! this row's stack    A  B  C  D  E  F  G  H     one vector
//! squares left?       A  .  .  D  .  F  .  .  => A D F     go back on this row's stack
//! child still alive?  .  b  c  .  .  f  .  h  => b c f h   go on the next row's stack
//! ```
//!
//! This is a crate of its own so that it can be optimised even in a debug build, where every vector
//! instruction would be a function call. It serves `nqueens` alone and may change in any release.

mod lanes;
mod pass;
mod stack;

#[doc(hidden)]
pub use lanes::Instructions;
use pass::Pass;
use stack::{BATCH, Stack};

/// The widest board whose rows fit in a lane.
#[doc(hidden)]
pub const MAX_SIZE: usize = 32;

/// A row that needs a queen.
#[doc(hidden)]
#[derive(Clone, Copy)]
pub struct Row {
    pub index: u32,
    /// A bit for each square on which she may stand.
    pub open: u32,
}

/// One thread's stacks, kept from one count to the next.
#[doc(hidden)]
pub struct Stacks {
    instructions: Instructions,
    stacks: Vec<Stack>,
}

impl Stacks {
    pub fn new(instructions: Instructions) -> Self {
        Self { instructions, stacks: Vec::new() }
    }

    /// Counts the ways to put a queen in each of `rows` and in each of as many `free_cols`. The
    /// rows are in order, from the top or from the bottom.
    pub fn count(&mut self, rows: &[Row], free_cols: u32) -> u64 {
        if rows.len() < 2 {
            return rows.first().map_or(1, |row| row.open.count_ones().into());
        }
        self.stacks.resize_with(self.stacks.len().max(rows.len()), Stack::new);
        self.stacks[0].start(free_cols, rows[0].open);
        // The stacks are emptied from the first down, so nothing refills an empty one.
        (0..rows.len() - 1).map(|depth| self.shrink(depth, &rows[depth..], 1)).sum()
    }

    /// Runs passes until the stack at `depth` has fewer than `limit` boards, and returns the number
    /// of solutions met. A deeper stack waits until it has a full batch, which keeps the lanes busy.
    fn shrink(&mut self, depth: usize, rows: &[Row], limit: usize) -> u64 {
        let mut solutions = 0;
        while self.stacks[depth].len >= limit {
            let (shallower, deeper) = self.stacks.split_at_mut(depth + 1);
            let pass = Pass { stack: &mut shallower[depth], next: &mut deeper[0], rows };
            solutions += self.instructions.run(pass);
            solutions += self.shrink(depth + 1, &rows[1..], BATCH);
        }
        solutions
    }
}
