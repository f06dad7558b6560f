//! The arguments and answers that pass between a judge and a student's function.

use common::scene::Answer;
use common::{Cell, Grid};
use serde::{Deserialize, Deserializer};

/// An argument or an answer. An `Option` is a list of at most one.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize)]
pub enum Value {
    /// A `bool`.
    Flag(bool),
    /// A size, a coordinate or a count.
    Number(u64),
    /// A path.
    Text(String),
    /// A maze or a board.
    Board(#[serde(deserialize_with = "read_board")] Grid<bool>),
    /// A `Vec` or an `Option`.
    List(Vec<Value>),
}

impl Value {
    /// A list of paths or boards.
    pub(crate) fn list<T: Into<Value>>(items: impl IntoIterator<Item = T>) -> Value {
        Value::List(items.into_iter().map(Into::into).collect())
    }

    /// The items of a list. Any other value is its own only item.
    pub(crate) fn items(&self) -> &[Value] {
        match self {
            Value::List(items) => items,
            other => std::slice::from_ref(other),
        }
    }

    pub(crate) fn as_board(&self) -> Option<&Grid<bool>> {
        match self {
            Value::Board(board) => Some(board),
            _ => None,
        }
    }

    pub(crate) fn as_text(&self) -> Option<&str> {
        match self {
            Value::Text(text) => Some(text),
            _ => None,
        }
    }

    pub(crate) fn as_number(&self) -> Option<usize> {
        match *self {
            Value::Number(number) => number.try_into().ok(),
            _ => None,
        }
    }

    /// The solution, if this is a path or a board.
    pub(crate) fn as_answer(&self) -> Option<Answer> {
        match self {
            Value::Text(path) => Some(Answer::Path(path.clone())),
            Value::Board(board) => {
                Some(Answer::Pieces(board.cells().filter(|&cell| board[cell]).collect()))
            }
            _ => None,
        }
    }

    /// A board that is `true` on `squares`.
    pub fn board<'a>(
        (rows, cols): (usize, usize),
        squares: impl IntoIterator<Item = &'a Cell>,
    ) -> Value {
        let mut board = Grid::new(rows, cols, false);
        squares.into_iter().for_each(|&square| board[square] = true);
        Value::Board(board)
    }

    /// `answer` as an exercise returns it, where a board has this size.
    pub(crate) fn from_answer(answer: &Answer, size: (usize, usize)) -> Value {
        match answer {
            Answer::Path(path) => Value::Text(path.clone()),
            Answer::Pieces(pieces) => Value::board(size, pieces),
        }
    }

    /// What an optimisation measures: the moves of a path, or the pieces on a board.
    pub(crate) fn size(&self) -> usize {
        match self {
            Value::Text(path) => path.len(),
            Value::Board(board) => board.values().iter().filter(|&&value| value).count(),
            _ => 0,
        }
    }
}

fn read_board<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Grid<bool>, D::Error> {
    let (rows, cols, digits) = <(usize, usize, String)>::deserialize(deserializer)?;
    if rows.checked_mul(cols) != Some(digits.len()) {
        return Err(serde::de::Error::custom("a board of the wrong size"));
    }
    if digits.is_empty() {
        return Ok(Grid::new(0, 0, false));
    }
    Ok(Grid::from_fn(rows, cols, |(row, col)| digits.as_bytes()[row * cols + col] == b'1'))
}

impl From<usize> for Value {
    fn from(number: usize) -> Value {
        Value::Number(number as u64)
    }
}

impl From<String> for Value {
    fn from(text: String) -> Value {
        Value::Text(text)
    }
}

impl From<Grid<bool>> for Value {
    fn from(board: Grid<bool>) -> Value {
        Value::Board(board)
    }
}
