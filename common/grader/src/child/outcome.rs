//! What the child reports: how each call ended and, for a replay, what happened during it.

use common::Cell;
use serde::Deserialize;

use crate::Value;

/// The result of calling the student's function on one input.
#[derive(Debug, Deserialize)]
pub struct Outcome {
    pub ending: Ending,
    /// The last line of the student's file known to have run, or 0.
    pub line: u32,
    pub steps: usize,
    /// The memory held at the end.
    pub bytes: usize,
    #[serde(skip)]
    pub printed: String,
}

#[derive(Debug, Deserialize)]
pub enum Ending {
    /// With the mutable board, if there is one, as the function left it.
    Returned {
        answer: Value,
        board: Option<Value>,
    },
    Panicked(String),
    Stopped(Limit),
    /// The process ended by itself: with this status, or else by a crash.
    Exited(Option<i32>),
    /// Too many earlier inputs ran away.
    NotTried,
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub enum Limit {
    Depth,
    Stack,
    Steps,
    Memory,
    Printing,
    HugeAnswer,
    OutOfTime,
}

impl From<Ending> for Outcome {
    fn from(ending: Ending) -> Outcome {
        Outcome { ending, line: 0, steps: 0, bytes: 0, printed: String::new() }
    }
}

impl Outcome {
    pub fn answer(&self) -> Option<&Value> {
        match &self.ending {
            Ending::Returned { answer, .. } => Some(answer),
            _ => None,
        }
    }

    pub fn limit(&self) -> Option<Limit> {
        match self.ending {
            Ending::Stopped(limit) => Some(limit),
            _ => None,
        }
    }
}

/// A call's arguments by name; `None` for a type that the runtime cannot show.
pub type Arguments = [(String, Option<Value>)];

/// One moment of a recorded call.
#[derive(Debug, Deserialize)]
pub enum Event {
    Enter {
        name: String,
        line: u32,
        arguments: Box<Arguments>,
    },
    Leave,
    Read {
        line: u32,
        cell: Cell,
    },
    Write {
        line: u32,
        cell: Cell,
    },
    /// The value of the last write, which is first seen at the next use of the board.
    Written(bool),
    /// The recording is full; the call goes on.
    CutShort,
}
