//! Counts the symbols of a grid, to tell its form.

use std::collections::BTreeMap;

/// How often each symbol occurs.
pub struct Census(BTreeMap<char, usize>);

impl Census {
    /// Spaces around a row are not counted, since every form has them by accident.
    pub fn of(rows: &[&str]) -> Self {
        let mut ascii = [0; 128];
        let mut counts = BTreeMap::new();
        for row in rows {
            for symbol in row.trim().chars() {
                match symbol as usize {
                    code @ ..128 => ascii[code] += 1,
                    _ => *counts.entry(symbol).or_default() += 1,
                }
            }
        }
        counts.extend(('\0'..).zip(ascii).filter(|&(_, count)| count > 0));
        Self(counts)
    }

    /// Of all the `symbols` together.
    pub fn count(&self, symbols: &str) -> usize {
        symbols.chars().filter_map(|symbol| self.0.get(&symbol)).sum()
    }

    /// A web page gives no-break spaces to whoever copies from it.
    pub fn spaces(&self) -> usize {
        self.count(" \u{a0}")
    }

    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.0.keys().copied()
    }
}
