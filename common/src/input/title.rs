//! Finds a grid among what people put around it: blank lines, a code fence, a title.

use std::collections::HashSet;

use super::split::{SEPARATORS, is_blank};
use super::{Reader, Split, quoted};

/// More lines of words than this are prose, not a title.
const LONGEST_TITLE: usize = 12;

/// Enough cells of a line to tell whether it is a row.
const SAMPLE: usize = 5000;

impl<'a> Reader<'a> {
    /// The lines that hold the grid. A title above them is skipped, with a note.
    pub fn body(&self) -> &'a str {
        let whole = self.trimmed(self.content());
        let lines = || whole.split('\n').filter(|line| !is_padding(line));
        let wordy = lines().take(LONGEST_TITLE + 1).take_while(|line| has_word(line)).count();
        if wordy == 0 || wordy > LONGEST_TITLE {
            return whole;
        }
        let rows: Vec<&str> = lines().skip(wordy).take(3).collect();
        let first_row = lines().take(wordy).find(|line| is_shaped_like(line, &rows));
        let Some(first_row) = first_row.or(rows.first().copied()) else { return whole };
        self.skip_to(first_row)
    }

    /// The rest of the file from `first_line` on, with a note if that skips a title.
    pub fn skip_to(&self, first_line: &str) -> &'a str {
        let before = self.around(first_line).0;
        let mut skipped = before.lines().filter(|line| !is_padding(line));
        if let Some(title) = skipped.next() {
            let first = self.line_number(title);
            let lines = match skipped.next_back() {
                Some(last) => format!("lines {first} to {}", self.line_number(last)),
                None => format!("line {first}"),
            };
            self.note(format!("skipped {lines} as a title: {}", quoted(title.trim())));
        }
        self.trimmed(&self.content()[before.len()..])
    }

    /// Without the blank lines and fences at either end. The first row keeps its leading spaces.
    pub fn trimmed(&self, lines: &'a str) -> &'a str {
        let padding = |line: &&str| is_padding(line);
        let length = |line: &str| line.len() + 1;
        let start: usize = lines.split('\n').take_while(padding).map(length).sum();
        let end: usize = lines.rsplit('\n').take_while(padding).map(length).sum();
        lines.get(start..lines.len().saturating_sub(end)).unwrap_or(&lines[..0])
    }
}

fn is_padding(line: &str) -> bool {
    is_blank(line) || line.trim_start().starts_with("```")
}

/// Rows have runs of letters too, such as `XXQX`, but seldom of three different ones.
fn has_word(line: &str) -> bool {
    let is_word = |word: &str| {
        let letters: HashSet<char> = word.chars().take(SAMPLE).collect();
        let is_value = ["true", "false"].iter().any(|value| word.eq_ignore_ascii_case(value));
        !is_value && letters.len() >= if word.is_ascii() { 3 } else { 2 }
    };
    line.split(|symbol: char| !symbol.is_alphabetic()).take(SAMPLE).any(is_word)
}

/// A first row with a word in it, such as `NaN,0,1`, must be refused and not skipped. It shows by
/// having as many cells as the `rows` below, and a good share of the same ones.
fn is_shaped_like(line: &str, rows: &[&str]) -> bool {
    let split = Split::of(rows);
    let cells = |row| split.cells(row).take(SAMPLE);
    let usual: HashSet<&str> = rows.iter().copied().flat_map(cells).collect();
    let is_usual =
        |cell: &&str| usual.contains(cell) && !cell.trim_matches(SEPARATORS).trim().is_empty();
    let width = cells(line).count();
    rows.iter().any(|row| cells(row).count() == width)
        && 3 * cells(line).filter(is_usual).count() >= width
}
