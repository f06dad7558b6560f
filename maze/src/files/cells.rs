//! What the forms with one symbol a cell share.

use common::Error;
use common::input::{Table, only_char, quoted};

use super::Drawing;
use super::ends::Ends;

/// What a symbol stands for. The start and the goal are open.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Open,
    Wall,
    Start,
    Goal,
}

/// The letters that mark the two ends in most forms.
pub fn mark(symbol: char) -> Option<Meaning> {
    match symbol.to_ascii_uppercase() {
        'S' | 'A' | 'P' => Some(Meaning::Start),
        'G' | 'E' | 'B' | 'F' => Some(Meaning::Goal),
        _ => None,
    }
}

/// Reads cells of one character each. `advice` is for a cell that `legend` does not know.
pub fn read_symbols<'a>(
    table: &Table<'a>,
    advice: &str,
    legend: impl Fn(char) -> Option<Meaning>,
) -> Result<Drawing<'a>, Error> {
    read(table, |cell| match only_char(cell) {
        Some(symbol) => legend(symbol).ok_or_else(|| unknown(cell, advice)),
        None => Err(unknown(cell, "write one symbol in each cell")),
    })
}

pub fn read<'a>(
    table: &Table<'a>,
    mut meaning_of: impl FnMut(&'a str) -> Result<Meaning, String>,
) -> Result<Drawing<'a>, Error> {
    let mut ends = Ends::default();
    let open = table.read(|cell, text| {
        let meaning = meaning_of(text)?;
        ends.add(meaning, cell, text);
        Ok(!matches!(meaning, Meaning::Wall))
    })?;
    Ok(Drawing { open, thin_walls: None, ends })
}

/// The complaint about a cell that means nothing in its form.
pub fn unknown(cell: &str, advice: &str) -> String {
    match cell {
        "" => format!("this cell is empty; {advice}"),
        _ => format!("{} has no meaning in this maze; {advice}", quoted(cell)),
    }
}
