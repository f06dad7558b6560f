//! Errors and notes that point into a file.
//!
//! Readers work on slices of the file's text, so any piece of it can say where it came from.

use std::cell::RefCell;
use std::fmt::Display;

use super::Text;
use crate::Error;
use crate::error::tell;

/// How many characters of a line an error shows on each side of the place.
const CONTEXT: usize = 36;

/// A file that is being read, and what the user should know about how it was understood.
pub struct Reader<'a> {
    text: &'a Text,
    notes: RefCell<Vec<String>>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a Text) -> Self {
        Self { text, notes: RefCell::default() }
    }

    pub fn content(&self) -> &'a str {
        &self.text.content
    }

    /// The text before `piece` and the text after it. `piece` is a slice of the content.
    pub fn around(&self, piece: &str) -> (&'a str, &'a str) {
        let content = self.content();
        let start = piece.as_ptr().addr().wrapping_sub(content.as_ptr().addr());
        let (before, rest) = content.split_at_checked(start).unwrap_or((content, ""));
        (before, rest.get(piece.len()..).unwrap_or(""))
    }

    /// Of the line on which `piece` starts, counted from 1.
    pub fn line_number(&self, piece: &str) -> usize {
        self.around(piece).0.matches('\n').count() + 1
    }

    /// An error about the file as a whole.
    pub fn error(&self, problem: impl Display) -> Error {
        Error::new(format!("{}: {problem}", self.text.name))
    }

    /// An error that shows the line, and points at the start of `piece`.
    pub fn error_at(&self, piece: &str, problem: impl Display) -> Error {
        let before = self.around(piece).0;
        let left = before.rsplit('\n').next().unwrap_or_default();
        let right = self.content()[before.len()..].lines().next().unwrap_or_default();
        let (line, column) = (self.line_number(piece), left.chars().count() + 1);
        let left = match left.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("…{}", visible(&left[cut..])),
            None => visible(left),
        };
        let (name, right) = (&self.text.name, shortened(right));
        let indent = " ".repeat(console::measure_text_width(&left));
        Error::new(format!(
            "{name}, line {line}, column {column}: {problem}\n    {left}{right}\n    {indent}^"
        ))
    }

    /// Keeps a remark until the whole file has been read; a refusal stands alone.
    pub fn note(&self, remark: impl Display) {
        self.notes.borrow_mut().push(format!("{}: {remark}", self.text.name));
    }

    pub fn notes(&self) -> Vec<String> {
        self.notes.borrow().clone()
    }

    pub fn tell_notes(&self) {
        for note in self.notes() {
            tell(format!("note: {note}"));
        }
    }
}

/// A piece of a file, fit to stand in a message.
pub fn quoted(piece: &str) -> String {
    format!("'{}'", shortened(piece))
}

fn shortened(piece: &str) -> String {
    match piece.char_indices().nth(CONTEXT) {
        Some((cut, _)) => format!("{}…", visible(&piece[..cut])),
        None => visible(piece),
    }
}

/// Spells out what would be invisible, or would be a command to the terminal.
fn visible(piece: &str) -> String {
    let spell = |symbol: char| match symbol {
        '\'' | '"' | '\\' => symbol.to_string(),
        _ => symbol.escape_debug().to_string(),
    };
    piece.chars().map(spell).collect()
}
