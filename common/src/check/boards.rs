//! Reads boards in the ways that programs commonly print them.

use std::collections::BTreeSet;

use super::{numbers_in, pairs_in, without_label};
use crate::scene::Answer;
use crate::{Cell, words};

/// The first of these that an output uses is its piece.
const PIECES: &str = "QK♛♕♞♘qkNn1Xx*#■";
/// These may stand for an empty square even in a row without a piece.
const EMPTIES: &str = "._Xx·□";
const OTHER_SYMBOLS: &str = "0Oo-+";
const SEPARATORS: &str = ",;|[]{}()\"'";

/// Knows what size of board to expect.
pub struct BoardReader {
    pub rows: usize,
    pub cols: usize,
    /// How many pieces a solution has.
    pub pieces: usize,
    /// Where a list of numbers can stand for a board: makes a square of an index and its number.
    pub square_of_entry: Option<fn(usize, usize) -> Cell>,
}

impl BoardReader {
    /// Tries JSON objects, drawn boards, lists of squares and lists of columns, in that order.
    pub fn read(&self, output: &str) -> Result<Vec<Answer>, String> {
        let mut boards = json_boards(output);
        if boards.is_empty() {
            boards = self.drawn_boards(output)?;
        }
        if boards.is_empty() {
            boards = self.listed_squares(output);
        }
        if boards.is_empty() {
            boards = self.listed_columns(output);
        }
        // The one board without squares is drawn as no lines, so any output shows it.
        if boards.is_empty() && self.rows == 0 && self.pieces == 0 && !output.is_empty() {
            boards.push(Vec::new());
        }
        boards.iter_mut().for_each(|pieces| pieces.sort_unstable());
        Ok(boards.into_iter().map(Answer::Pieces).collect())
    }

    fn drawn_boards(&self, output: &str) -> Result<Vec<Vec<Cell>>, String> {
        let lines = output.lines().filter_map(|line| self.symbols(line));
        let rows: Vec<Vec<char>> = lines
            .flat_map(|line| line.chunks(self.cols).map(Vec::from).collect::<Vec<_>>())
            .collect();
        let piece = self.piece_among(&rows);
        let with_piece = rows.iter().filter(|row| piece.is_some_and(|piece| row.contains(&piece)));
        let mut known: BTreeSet<char> = with_piece.flatten().copied().collect();
        known.extend(EMPTIES.chars().chain(matches!(piece, None | Some('1')).then_some('0')));
        // What is left out here are rules between boards, and a closing count.
        let rows: Vec<_> =
            rows.iter().filter(|row| row.iter().all(|s| known.contains(s))).collect();
        if rows.is_empty() || (piece.is_none() && self.pieces > 0) {
            return Ok(Vec::new()); // some programs draw an empty board for "no solution"
        }
        if !rows.len().is_multiple_of(self.rows) {
            return Err(format!(
                "The output has {} of squares, which do not make whole boards of {} rows.",
                words::counted(rows.len(), "row"),
                self.rows
            ));
        }
        let pieces_of = |board: &[&Vec<char>]| {
            let squares = (0..self.rows).flat_map(|row| (0..self.cols).map(move |col| (row, col)));
            squares.filter(|&(row, col)| Some(board[row][col]) == piece).collect()
        };
        Ok(rows.chunks(self.rows).map(pieces_of).collect())
    }

    /// The squares on a line that is one row, or a bracketed list of whole rows.
    fn symbols(&self, line: &str) -> Option<Vec<char>> {
        let mut line = without_label(line).to_owned();
        for (word, digit) in [("true", "1"), ("false", "0"), ("True", "1"), ("False", "0")] {
            line = line.replace(word, digit);
        }
        let is_square = |symbol: &char| !symbol.is_whitespace() && !SEPARATORS.contains(*symbol);
        let symbols: Vec<char> = line.chars().filter(is_square).collect();
        let is_known = |symbol: &char| {
            [PIECES, EMPTIES, OTHER_SYMBOLS].iter().any(|set| set.contains(*symbol))
        };
        let is_rows = symbols.len() == self.cols
            || (line.contains('[') && symbols.len().is_multiple_of(self.cols * self.rows));
        let is_squares = line.contains('(') && pairs_in(&line).is_some() && self.cols != 2;
        (is_rows && !is_squares && !symbols.is_empty() && symbols.iter().all(is_known))
            .then_some(symbols)
    }

    fn piece_among(&self, rows: &[Vec<char>]) -> Option<char> {
        PIECES.chars().find(|&piece| {
            // `X` is the articles' empty square and `*` may be a rule, unless they share a row.
            let is_doubtful = "Xx*#■".contains(piece) || (piece == '1' && self.pieces == 0);
            rows.iter().any(|row| {
                row.contains(&piece) && (!is_doubtful || row.iter().any(|&other| other != piece))
            })
        })
    }

    fn listed_squares(&self, output: &str) -> Vec<Vec<Cell>> {
        let mut boards = Vec::new();
        for line in output.lines().map(without_label) {
            let groups = line.split("]]").flat_map(|group| group.split(")]"));
            let lists = groups.filter_map(|group| pairs_in(&format!("{group}{}", closing(group))));
            boards.extend(lists.filter(|squares| !squares.is_empty()));
        }
        if self.pieces > 1 && boards.iter().all(|squares| squares.len() == 1) {
            // One square a line; on a 2x2 board, more likely a list of columns.
            let squares = if self.square_of_entry.is_some() && self.rows == 2 {
                vec![]
            } else {
                boards.concat()
            };
            return squares.chunks(self.pieces).map(Vec::from).collect();
        }
        boards
    }

    fn listed_columns(&self, output: &str) -> Vec<Vec<Cell>> {
        let Some(square) = self.square_of_entry else { return Vec::new() };
        let groups = output.lines().flat_map(|line| without_label(line).split([']', ')', '}']));
        let lists: Vec<Vec<usize>> = groups
            .filter_map(numbers_in)
            .filter(|list| !list.is_empty() && list.len() == self.rows)
            .collect();
        let has = |number| lists.iter().flatten().any(|&entry| entry == number);
        let first = usize::from(!has(0) && has(self.rows));
        let squares = |list: &Vec<usize>| {
            list.iter().enumerate().map(|(index, entry)| square(index, entry - first)).collect()
        };
        lists.iter().map(squares).collect()
    }
}

/// Restores the bracket that splitting a list of lists took from its last pair.
fn closing(group: &str) -> &'static str {
    if group.contains(['(', '[', '{']) { "]" } else { "" }
}

fn json_boards(output: &str) -> Vec<Vec<Cell>> {
    let board = |line: &str| {
        let mut object: serde_json::Map<_, _> = serde_json::from_str(line).ok()?;
        serde_json::from_value(object.remove("pieces")?).ok()
    };
    output.lines().filter_map(board).collect()
}
