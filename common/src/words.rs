//! Small pieces of wording that messages share.

use crate::Cell;

/// A cell as users write it: `R,C`.
pub fn cell((row, col): Cell) -> String {
    format!("{row},{col}")
}

/// `0,1 1,3`
pub fn cells(cells: &[Cell]) -> String {
    cells.iter().copied().map(cell).collect::<Vec<_>>().join(" ")
}

/// `1 path`, `2 paths`.
pub fn counted(number: usize, noun: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    format!("{} {noun}{plural}", grouped(number as u64))
}

/// A whole number of any size, 0 or more, with commas between its thousands.
pub fn grouped(number: impl ToString) -> String {
    let digits = number.to_string();
    let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
    groups.collect::<Vec<_>>().join(",")
}
