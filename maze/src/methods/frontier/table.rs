//! The hash map of pairings, and how it changes as the frontier passes a junction.

use common::Error;
use common::counts::{self, Counts};
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::{Order, Progress, present, too_large};

/// Counts the paths through one section.
pub fn count_section(order: &Order, progress: Progress) -> Result<BigUint, Error> {
    // One piece is there from the outset: it joins the section's two ends from outside, which
    // makes each path a loop, and those two junctions like all the others.
    let mut slots = order.ends.map(Some).to_vec();
    let mut table = Table::new(1);
    table.add(Ends(0).with_piece(0, 1), &[1])?;

    let (mut paths, mut done, work) = (BigUint::ZERO, 0.0, order.work());
    for (junction, size) in order.sizes.iter().enumerate() {
        let onward = present(&order.neighbours[junction]).filter(|&next| next > junction);
        table = Junction::new(&mut slots, junction, onward).pass(table, &mut paths)?;
        done += size;
        progress(done / work);
    }
    Ok(paths)
}

/// A link keeps one slot for as long as it crosses the frontier.
type Slot = usize;

/// For each slot: 0 if the path does not use its link, or else 1 + the slot of the piece's other end.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Ends(u128);

impl Ends {
    const BITS: usize = 5;
    const MASK: u128 = (1 << Self::BITS) - 1;
    pub const SLOTS: usize = u128::BITS as usize / Self::BITS;

    fn other_end(self, slot: Slot) -> Option<Slot> {
        ((self.0 >> (slot * Self::BITS) & Self::MASK) as Slot).checked_sub(1)
    }

    fn without(self, slot: Slot) -> Self {
        Self(self.0 & !(Self::MASK << (slot * Self::BITS)))
    }

    fn with_piece(self, first: Slot, second: Slot) -> Self {
        let end = |slot: Slot, other: Slot| (other as u128 + 1) << (slot * Self::BITS);
        Self(self.without(first).without(second).0 | end(first, second) | end(second, first))
    }
}

/// A junction's links: those that reach it across the frontier, and those that will cross next.
struct Junction {
    incoming: Vec<Slot>,
    outgoing: Vec<Slot>,
}

impl Junction {
    /// Brings `slots`, which says to which junction each crossing link leads, past `junction`.
    fn new(
        slots: &mut Vec<Option<usize>>,
        junction: usize,
        onward: impl Iterator<Item = usize>,
    ) -> Self {
        slots.resize(Ends::SLOTS, None);
        let incoming: Vec<Slot> =
            (0..slots.len()).filter(|&slot| slots[slot] == Some(junction)).collect();
        incoming.iter().for_each(|&slot| slots[slot] = None);
        let outgoing = onward.map(|next| {
            let slot = slots.iter().position(Option::is_none).expect("the order has few links");
            slots[slot] = Some(next);
            slot
        });
        Self { incoming, outgoing: outgoing.collect() }
    }

    /// Moves the frontier past this junction, where a path uses two links or none.
    fn pass(&self, old: Table, paths: &mut BigUint) -> Result<Table, Error> {
        let Table { pairings, mut counts, indexes, .. } = old;
        drop(indexes);
        // A pairing has at most 7 successors, so the sum grows by at most 3 bits.
        if counts.spare_bits() < 3 {
            counts.widen();
        }
        let mut new = Table::new(counts.bits());
        new.indexes.reserve(pairings.len());
        for (index, &ends) in pairings.iter().enumerate() {
            let count = counts.run(index, 1);
            let rest = self.incoming.iter().fold(ends, |rest, &slot| rest.without(slot));
            let mut pieces =
                self.incoming.iter().filter_map(|&slot| Some((slot, ends.other_end(slot)?)));
            match (pieces.next(), pieces.next(), pieces.next()) {
                (None, ..) => {
                    new.add(rest, count)?;
                    for (taken, &first) in self.outgoing.iter().enumerate() {
                        for &second in &self.outgoing[..taken] {
                            new.add(rest.with_piece(first, second), count)?;
                        }
                    }
                }
                (Some((_, far_end)), None, _) => {
                    for &slot in &self.outgoing {
                        new.add(rest.with_piece(far_end, slot), count)?;
                    }
                }
                (Some((_, first)), Some((slot, second)), None) if first != slot => {
                    new.add(rest.with_piece(first, second), count)?;
                }
                // The last piece closes: the path is complete.
                (_, _, None) if rest == Ends(0) => *paths += counts.get(index),
                // A loop closes while other pieces remain, or three links meet.
                _ => {}
            }
        }
        Ok(new)
    }
}

/// The number of half-built paths for each pairing of ends.
pub struct Table {
    indexes: FxHashMap<Ends, u32>,
    pairings: Vec<Ends>,
    counts: Counts,
    capacity: usize,
}

impl Table {
    fn new(bits: usize) -> Self {
        Self {
            indexes: FxHashMap::default(),
            pairings: Vec::new(),
            counts: Counts::zeros(0, bits),
            capacity: Self::capacity(bits),
        }
    }

    /// The most pairings that fit in the memory limit, beside as many of the table before.
    pub fn capacity(bits: usize) -> usize {
        // A map that is growing holds its old buckets and twice as many new ones, some to spare.
        let in_map = size_of::<(Ends, u32)>() * 7 / 2;
        counts::MEMORY_LIMIT / (in_map + 2 * (size_of::<Ends>() + Counts::bytes_each(bits)))
    }

    fn add(&mut self, ends: Ends, count: &[u64]) -> Result<(), Error> {
        let index = *self.indexes.entry(ends).or_insert(self.pairings.len() as u32) as usize;
        if index == self.pairings.len() {
            if index == self.capacity {
                return Err(too_large());
            }
            self.pairings.push(ends);
            self.counts.push_zero();
        }
        counts::add(self.counts.run_mut(index, 1), count);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn a_full_table_refuses_only_new_pairings() {
        let mut table = Table { capacity: 2, ..Table::new(1) };
        let outcomes = [1, 2, 1, 3].map(|slot| table.add(Ends(0).with_piece(0, slot), &[1]));
        assert_eq!(outcomes, [Ok(()), Ok(()), Ok(()), Err(too_large())]);
    }
}
