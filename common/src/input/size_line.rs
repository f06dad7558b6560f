//! The optional line above a grid that gives its size: `4`, or `5 7`.

use super::split::{is_blank, without_ending};
use super::{Reader, Split};
use crate::Error;

pub struct SizeLine<'a> {
    line: &'a str,
    size: (usize, usize),
}

impl<'a> SizeLine<'a> {
    /// Takes the first of `lines` away if it is a size, and not a row of numbers.
    pub fn take(lines: &mut Vec<&'a str>) -> Option<Self> {
        let (&line, below) = lines.split_first()?;
        let size = parse(line)?;
        let gap = below.iter().position(|line| !is_blank(line))?;
        let rows = &below[gap..];
        let split = Split::of(rows);
        let width = split.cells(rows[0].trim()).count();
        let could_be_row = split.cells(line.trim()).count() == width
            && rows.iter().any(|row| row.contains(['0', '1']));
        let is_surely_size = size == (rows.len(), width) && size != (1, 1);
        if could_be_row && !is_surely_size {
            return None;
        }
        // Only empty lines go with it: a line of spaces may be a row of open cells.
        lines.drain(..=below.iter().take_while(|line| line.is_empty()).count());
        Some(Self { line, size })
    }

    pub fn require(&self, reader: &Reader, (rows, cols): (usize, usize)) -> Result<(), Error> {
        if self.size == (rows, cols) {
            return Ok(());
        }
        let problem = format!(
            "this line gives the size as {}x{}, but the grid below it is {rows}x{cols}; \
             correct the rows, or make the size line '{rows} {cols}'",
            self.size.0, self.size.1
        );
        Err(reader.error_at(self.line.trim_start(), problem))
    }
}

fn parse(line: &str) -> Option<(usize, usize)> {
    let parts = without_ending(line).split([' ', '\t', ',', ';', 'x', '×', '"']);
    let mut numbers = parts.filter(|part| !part.is_empty()).map(|part| part.parse().ok());
    let rows = numbers.next()??;
    let cols = numbers.next().unwrap_or(Some(rows))?;
    (numbers.next().is_none() && rows > 0 && cols > 0).then_some((rows, cols))
}
