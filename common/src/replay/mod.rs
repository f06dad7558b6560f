//! A recorded search, and the page that replays it.

mod data;
mod html;

pub(crate) use html::is_page;

use crate::Cell;
use crate::scene::{Answer, Scene};

/// A page holds at most this many steps.
pub const MOST_STEPS: usize = 200_000;

/// All that a page shows: a lesson's run, or a student's.
#[derive(Clone, Debug)]
pub struct Replay {
    pub title: String,
    pub scene: Scene,
    /// The name and the text of the source file that the steps' lines refer to.
    pub file: String,
    pub source: String,
    pub steps: Vec<Step>,
    /// The search went on after the last step.
    pub cut_short: bool,
    /// What the reader should know first: the grader's verdict, or an article's fault.
    pub remark: Option<String>,
    /// The index of the first step that goes wrong. The page opens there.
    pub first_wrong_step: Option<usize>,
}

/// One thing that happened in a search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    /// The source line, counted from 1; 0 where it is not known.
    pub line: u32,
    pub action: Action,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    /// A function is entered. In a maze, `at` is its cell; the open calls' cells are the path.
    Call {
        label: String,
        at: Option<Cell>,
    },
    /// The innermost open call ends.
    Return,
    /// `what` reads like `put a queen on 0,1` or `move D`. `marks` gains a piece or a visited mark.
    Choose {
        what: String,
        marks: Option<Cell>,
    },
    /// The reverse of a choice. `clears` loses its piece or its mark.
    Undo {
        what: String,
        clears: Option<Cell>,
    },
    Reject {
        cell: Cell,
        reason: String,
        attacker: Option<Cell>,
    },
    Solution(Answer),
    /// Something that changes nothing, such as a look at a square or a panic.
    Note(String),
}
