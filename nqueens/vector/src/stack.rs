//! The partial boards that wait at one row, laid out so that they load as vectors.

use crate::lanes::{Lanes, MAX_LANES};

/// The most boards in one pass: enough to pay for starting it, few enough to stay in the cache.
pub const BATCH: usize = 512;

/// A pass adds at most a batch to a stack that held less than one.
const MOST_BOARDS: usize = 2 * BATCH;

/// Partial boards, one to a lane, as the masks of the `bitmask` rung.
#[derive(Clone, Copy)]
pub struct Boards<V> {
    pub free_cols: V,
    /// The squares of this row that are attacked along a diagonal that runs down to the left.
    pub down_left: V,
    pub down_right: V,
    /// The safe squares of this row that have not had their turn.
    pub untried: V,
}

pub struct Stack {
    /// An array for each mask, with room to write a whole vector after the last board.
    masks: Boards<[u32; MOST_BOARDS + MAX_LANES]>,
    pub len: usize,
}

impl Stack {
    pub fn new() -> Self {
        let zeros = [0; MOST_BOARDS + MAX_LANES];
        let masks =
            Boards { free_cols: zeros, down_left: zeros, down_right: zeros, untried: zeros };
        Self { masks, len: 0 }
    }

    /// Makes this a stack of one board, on which no diagonal is attacked.
    pub fn start(&mut self, free_cols: u32, untried: u32) {
        self.masks.free_cols[0] = free_cols;
        self.masks.down_left[0] = 0;
        self.masks.down_right[0] = 0;
        self.masks.untried[0] = untried;
        self.len = 1;
    }

    /// Follows the last board with boards that have nothing to try, to fill its vector.
    #[inline(always)]
    pub fn pad<V: Lanes>(&mut self) {
        V::splat(0).store(&mut self.masks.untried[self.len..]);
    }

    #[inline(always)]
    pub fn load<V: Lanes>(&self, at: usize) -> Boards<V> {
        assert!(at <= MOST_BOARDS); // One check in place of eight.
        Boards {
            free_cols: V::load(&self.masks.free_cols[at..]),
            down_left: V::load(&self.masks.down_left[at..]),
            down_right: V::load(&self.masks.down_right[at..]),
            untried: V::load(&self.masks.untried[at..]),
        }
    }

    /// Stores, from `at` on, the boards whose bit is set in `keep`. Returns how many those are.
    #[inline(always)]
    pub fn store<V: Lanes>(&mut self, at: usize, boards: Boards<V>, keep: u32) -> usize {
        assert!(at <= MOST_BOARDS);
        boards.free_cols.compress(keep).store(&mut self.masks.free_cols[at..]);
        boards.down_left.compress(keep).store(&mut self.masks.down_left[at..]);
        boards.down_right.compress(keep).store(&mut self.masks.down_right[at..]);
        boards.untried.compress(keep).store(&mut self.masks.untried[at..]);
        keep.count_ones() as usize
    }
}
