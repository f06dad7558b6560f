//! `--stats`: what a run cost.

use std::fmt;
use std::time::Duration;

use num_bigint::BigUint;

use crate::tally::TreeSize;

pub(super) struct Stats {
    pub method: &'static str,
    pub solutions: BigUint,
    /// A method that only counts keeps no tally, since that would slow it down.
    pub tree: Option<TreeSize>,
    pub time: Duration,
}

impl Stats {
    pub fn found_nothing(&self) -> bool {
        self.solutions == BigUint::ZERO
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let of_tree = |figure: fn(TreeSize) -> u64| {
            self.tree.map_or("not counted".into(), |tree| figure(tree).to_string())
        };
        writeln!(formatter, "method: {}", self.method)?;
        writeln!(formatter, "calls: {}", of_tree(|tree| tree.calls))?;
        writeln!(formatter, "solutions: {}", self.solutions)?;
        writeln!(formatter, "dead ends: {}", of_tree(|tree| tree.dead_ends))?;
        writeln!(formatter, "depth: {}", of_tree(|tree| tree.depth as u64))?;
        write!(formatter, "time: {:.6} s", self.time.as_secs_f64())
    }
}
