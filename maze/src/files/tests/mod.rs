//! Mazes read from text. A maze is written here on one line, with `/` between its rows.

mod forms;
mod robustness;

use common::input::{Reader, Text};
use pretty_assertions::assert_eq;

use super::Hints;
use crate::Puzzle;

const PLAIN: Hints = Hints { open: None, wall: None, start: None, goal: None };
const ZERO_IS_OPEN: Hints = Hints { open: Some(0), ..PLAIN };

/// The maze and the notes, or the refusal.
fn read(bytes: impl Into<Vec<u8>>, hints: Hints) -> Result<(Puzzle, String), String> {
    let text = Text::decode("it", bytes.into()).map_err(|error| error.to_string())?;
    let reader = Reader::new(&text);
    let puzzle = super::read(&reader, hints).map_err(|error| error.to_string())?;
    Ok((puzzle, reader.notes().join("\n")))
}

/// The cells as `.` and `#`, then the start and the goal. With thin walls, a cell is `_` if it has
/// one below, `|` on its right, and `J` for both.
fn sketch(puzzle: &Puzzle) -> String {
    let symbol = |cell| match &puzzle.thin_walls {
        Some(walls) => {
            [['.', '|'], ['_', 'J']][usize::from(walls[cell].below)][usize::from(walls[cell].right)]
        }
        None if puzzle.open[cell] => '.',
        None => '#',
    };
    let (rows, cols) = puzzle.size();
    let row = |row| (0..cols).map(|col| symbol((row, col))).collect::<String>();
    let [start, goal] = [puzzle.start, puzzle.goal].map(common::words::cell);
    format!("{} {start} {goal}", (0..rows).map(row).collect::<Vec<_>>().join("/"))
}

/// Asserts what a file is read as, and gives the notes.
#[track_caller]
fn check(file: &str, hints: Hints, expected: &str) -> String {
    let (puzzle, notes) = read(file, hints).unwrap_or_else(|error| panic!("{file:?}: {error}"));
    assert_eq!(sketch(&puzzle), expected, "{file:?}");
    notes
}

#[track_caller]
fn refused(file: &str, hints: Hints, words: &str) {
    match read(file, hints) {
        Ok((puzzle, _)) => panic!("{file:?} was read as {}", sketch(&puzzle)),
        Err(error) => assert!(error.contains(words), "expected {words:?} in:\n{error}"),
    }
}
