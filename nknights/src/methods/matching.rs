//! The most knights that fit, found without trying any board.
//!
//! Pair off squares that attack each other:
//!
//! ```text
//! a b c      Each pair holds at most one knight, so these 4 pairs among
//! c . d      9 squares leave room for at most 9 - 4 = 5.
//! b a d
//! ```
//!
//! A knight always changes colour, and for such graphs Kőnig's theorem says that the bound is
//! reached when the pairs are as many as can be. They are found by push-relabel (Goldberg and
//! Tarjan): a single dark square takes the light square that seems nearest to a single light one,
//! and the partner that it ousts does the same.

use std::collections::VecDeque;

use common::Cell;

/// A square's place in a grid with a margin, so that no jump needs a test for the edge.
type Square = usize;

/// No partner. This square is in the margin.
const SINGLE: u32 = 0;
const FAR: u32 = u32::MAX;
const MARGIN: usize = 2;

/// Pairs of squares that attack each other. They are kept from one question to the next, since
/// similar sets of squares need few changes.
pub struct Matching {
    /// Odd, so that a square's colour is its parity.
    stride: usize,
    jumps: [isize; 8],
    squares: Vec<Square>,
    is_free: Vec<bool>,
    partner: Vec<u32>,
    /// For a light square, at least this many partners must be ousted before one finds a single.
    distance: Vec<u32>,
    queue: VecDeque<Square>,
}

impl Matching {
    pub fn new(rows: usize, cols: usize) -> Self {
        let stride = (cols + MARGIN) | 1;
        let size = (rows + 2 * MARGIN + 1) * stride;
        let down = stride as isize;
        let forward = [down - 2, down + 2, 2 * down - 1, 2 * down + 1];
        Self {
            stride,
            jumps: std::array::from_fn(|jump| forward[jump / 2] * [1, -1][jump % 2]),
            squares: Vec::new(),
            is_free: vec![false; size],
            partner: vec![SINGLE; size],
            distance: vec![FAR; size],
            queue: VecDeque::new(),
        }
    }

    /// The most knights that fit on the `free` squares.
    pub fn most(&mut self, free: impl Iterator<Item = Cell>) -> usize {
        self.set_squares(free);
        loop {
            self.measure_distances();
            if self.find_partners() {
                break;
            }
        }
        let paired = self.squares.iter().filter(|&&square| self.partner[square] != SINGLE);
        self.squares.len() - paired.count() / 2
    }

    /// Squares for as many knights as [`Self::most`] last answered: every single square, and of
    /// each pair the light one if it leads to a single light square, or else the dark one.
    pub fn fullest_board(&mut self) -> impl Iterator<Item = Cell> {
        self.measure_distances();
        let holds_knight = |&&square: &&Square| match is_dark(square) {
            true => self.distance[self.partner[square] as Square] == FAR,
            false => self.distance[square] != FAR,
        };
        let knights = self.squares.iter().filter(holds_knight);
        knights.map(|square| (square / self.stride - MARGIN, square % self.stride - MARGIN))
    }

    fn set_squares(&mut self, free: impl Iterator<Item = Cell>) {
        for square in self.squares.drain(..) {
            self.is_free[square] = false;
            self.distance[square] = FAR;
        }
        for (row, col) in free {
            let square = (row + MARGIN) * self.stride + col + MARGIN;
            self.is_free[square] = true;
            self.squares.push(square);
        }
        for &square in &self.squares {
            let partner = self.partner[square] as Square;
            if !self.is_free[partner] || self.partner[partner] as Square != square {
                self.partner[square] = SINGLE;
            }
        }
    }

    /// Makes every distance exact, by a breadth-first search from the single light squares.
    fn measure_distances(&mut self) {
        self.queue.clear();
        for &light in self.squares.iter().filter(|&&square| !is_dark(square)) {
            self.distance[light] = FAR;
            if self.partner[light] == SINGLE {
                self.distance[light] = 0;
                self.queue.push_back(light);
            }
        }
        while let Some(light) = self.queue.pop_front() {
            for &jump in &self.jumps {
                let dark = light.wrapping_add_signed(jump);
                let next = self.partner[dark] as Square;
                if self.is_free[dark] && next != SINGLE as Square && self.distance[next] == FAR {
                    self.distance[next] = self.distance[light] + 1;
                    self.queue.push_back(next);
                }
            }
        }
    }

    /// Lets single dark squares take partners, until the distances have grown stale. Says whether
    /// it finished: then no more pairs can be made.
    fn find_partners(&mut self) -> bool {
        let singles = self.squares.iter().filter(|&&square| self.partner[square] == SINGLE);
        self.queue.extend(singles.filter(|&&square| is_dark(square)));
        for _ in 0..self.queue.len() + self.squares.len() / 4 {
            let Some(dark) = self.queue.pop_front() else { break };
            self.take_nearest(dark);
        }
        self.queue.is_empty()
    }

    fn take_nearest(&mut self, dark: Square) {
        let (mut light, mut nearest, mut runner_up) = (0, FAR, FAR);
        for &jump in &self.jumps {
            let square = dark.wrapping_add_signed(jump);
            let distance = self.distance[square];
            if distance < nearest {
                (light, nearest, runner_up) = (square, distance, nearest);
            } else if distance < runner_up {
                runner_up = distance;
            }
        }
        if nearest == FAR {
            return;
        }
        let ousted = std::mem::replace(&mut self.partner[light], dark as u32);
        self.partner[dark] = light as u32;
        self.distance[light] = runner_up.saturating_add(1);
        if ousted != SINGLE {
            self.partner[ousted as Square] = SINGLE;
            self.queue.push_back(ousted as Square);
        }
    }
}

fn is_dark(square: Square) -> bool {
    square & 1 == 0
}
