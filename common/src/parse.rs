//! Reads the values of options: numbers, cells and sizes.

use std::num::IntErrorKind;

use crate::{Cell, Error, refuse, words};

/// A whole number, 0 or more.
pub fn number(text: &str) -> Result<usize, String> {
    text.trim().parse().map_err(|error: std::num::ParseIntError| match error.kind() {
        IntErrorKind::PosOverflow => "that is far too large; --help gives the limits".into(),
        _ => "expected a whole number, 0 or more, such as 8".into(),
    })
}

/// A whole number, 1 or more.
pub fn positive(text: &str) -> Result<usize, String> {
    let number = number(text).ok().filter(|&number| number > 0);
    number.ok_or_else(|| format!("expected a whole number from 1 to {}", usize::MAX))
}

/// `R,C`.
pub fn cell(text: &str) -> Result<Cell, String> {
    // PowerShell can hand over an unquoted `1,2` as `1 2`.
    pair(text, &[',', ' '])
        .ok_or_else(|| "expected a row and a column, counted from 0, such as 1,2".into())
}

/// `RxC`.
pub fn size(text: &str) -> Result<(usize, usize), String> {
    let size = pair(text, &['x', 'X', '×']).filter(|&(rows, cols)| rows > 0 && cols > 0);
    size.ok_or_else(|| {
        "expected rows and columns, each from 1 to the limit in --help, such as 3x4".into()
    })
}

fn pair(text: &str, separators: &[char]) -> Option<(usize, usize)> {
    let (first, second) = text.trim().split_once(separators)?;
    Some((number(first).ok()?, number(second).ok()?))
}

/// Refuses a cell, given with `option`, that is outside the `rows` by `cols` maze or board.
pub fn require_inside(option: &str, cell: Cell, (rows, cols): (usize, usize)) -> Result<(), Error> {
    if cell.0 < rows && cell.1 < cols {
        return Ok(());
    }
    let cell = words::cell(cell);
    if rows == 0 || cols == 0 {
        refuse!("{option} {cell} is outside the board, which has no squares; give a larger size");
    }
    let last = words::cell((rows - 1, cols - 1));
    refuse!(
        "{option} {cell} is outside the {rows}x{cols} grid; rows and columns count from 0, \
         so give a cell from 0,0 to {last}"
    )
}
