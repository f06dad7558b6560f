//! Spaces, as in Harvard's CS50 and mazelib.
//!
//! ```text
//! ##  B
//! A  ##
//! ```

use std::iter::repeat;

use common::Error;
use common::input::{Reader, Split, Table};

use super::Drawing;
use super::cells::{Meaning, mark, read_symbols};
use crate::options::LONGEST_SIDE;

const ADVICE: &str = "write a space for an open cell and # for a wall, or name all the wall \
                      symbols with --wall CHARS";

pub fn read<'a>(reader: &'a Reader, mut table: Table<'a>) -> Result<Drawing<'a>, Error> {
    let is_wall = |symbol| matches!(symbol, '#' | '█');
    if !matches!(table.split, Split::At(_)) {
        pad(reader, &mut table, is_wall);
    }
    read_symbols(&table, ADVICE, |symbol| match symbol {
        ' ' | '\u{a0}' | '+' => Some(Meaning::Open),
        _ if is_wall(symbol) => Some(Meaning::Wall),
        _ => mark(symbol),
    })
}

/// Decides how far the maze reaches into the spaces around it, which may be cells or accidents.
/// Behind a closed border they are dropped. Elsewhere they are cells, and a note says so.
pub fn pad<'a>(reader: &'a Reader, table: &mut Table<'a>, is_wall: impl Fn(char) -> bool) {
    let widest = |length: fn(&str) -> usize| table.rows.iter().map(|row| length(row)).max();
    let drawn = widest(|row| row.trim_end().chars().count()).unwrap_or_default();
    let typed = widest(|row| row.chars().count()).unwrap_or_default();
    add_open_rows(reader, &mut table.rows, typed, &is_wall);
    let last_cell = |row: &&str| row.chars().nth(drawn.saturating_sub(1)).unwrap_or(' ');
    let is_margin = typed == drawn || is_closed(table.rows.iter().map(last_cell), &is_wall);
    let width = if is_margin { drawn } else { typed };
    table.split = Split::Characters;
    table.padded_width = Some(width);
    if !is_margin || table.rows.iter().any(|row| row.trim().is_empty()) {
        let size = format!("{}x{width}", table.rows.len());
        reader.note(format!("its blank rows or columns were read as open cells, making it {size}"));
    }
}

/// Takes back the blank lines above and below that are exactly as wide as the maze.
fn add_open_rows<'a>(
    reader: &'a Reader,
    rows: &mut Vec<&'a str>,
    width: usize,
    is_wall: &impl Fn(char) -> bool,
) {
    let (top, bottom) = (rows[0], rows[rows.len() - 1]);
    let is_open_row = |line: &&str| line.len() == width && line.bytes().all(|byte| byte == b' ');
    let is_open_edge = |row: &str| !is_closed(row.chars().chain(repeat(' ')).take(width), is_wall);
    if is_open_edge(top) {
        let above = reader.around(top).0.rsplit('\n').skip(1).take_while(is_open_row);
        rows.splice(..0, above.take(LONGEST_SIDE));
    }
    if is_open_edge(bottom) {
        let below = reader.around(bottom).1.split('\n').skip(1).take_while(is_open_row);
        rows.extend(below.take(LONGEST_SIDE));
    }
}

/// Whether no path can leave through this edge and come back: it is walls, and at most one mark.
fn is_closed(edge: impl Iterator<Item = char>, is_wall: impl Fn(char) -> bool) -> bool {
    let mut openings = edge.filter(|&symbol| !is_wall(symbol));
    openings.next().is_none_or(|only| mark(only).is_some() && openings.next().is_none())
}
