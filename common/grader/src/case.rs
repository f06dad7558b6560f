//! One input to an exercise, with everything needed to judge an answer to it.

use common::mistakes::{Behaviour, Mistake};
use common::scene::{Answer, Scene};
use common::{Cell, Grid};

use crate::Value;

/// A right answer needs about a hundredth of this on the largest ordinary input.
const STEP_LIMIT: usize = 5_000_000;
const MEMORY_LIMIT: usize = 128 << 20;

/// One call of the student's function.
pub struct Case {
    /// Numbers and boards, in the order of the function's parameters.
    pub arguments: Vec<Value>,
    /// The right answer, whose kind decides which properties are marked.
    pub wanted: Wanted,
    /// Set on a large input that only the exercise's new idea can handle.
    pub budget: Option<Budget>,
    /// What the arguments mean.
    pub puzzle: Box<dyn Puzzle>,
}

/// The right answer to a [`Case`].
pub enum Wanted {
    /// Exactly these solutions, in this order, with the board left as it was found.
    All(Vec<Value>),
    /// This solution, or `None`. There is no partial credit.
    First(Option<Value>),
    /// Any legal solution of the same size as this one, or `None`.
    Best(Option<Value>),
    /// This number.
    Count(u64),
    /// Whether a square is safe.
    Safe(bool),
}

/// A tighter limit than usual.
#[derive(Clone, Copy)]
pub enum Budget {
    /// Function calls, turns of loops and calls of closures.
    Steps(usize),
    /// Memory held at one time.
    Bytes(usize),
}

/// What the grader, which knows no puzzle, asks of a judge.
pub trait Puzzle {
    /// A phrase that follows "With": `N = 4`, `a 2×3 maze`.
    fn describe(&self) -> String;

    /// The input as a thing to draw.
    fn scene(&self) -> Scene;

    /// Why `solution` is illegal, as a phrase that follows "but". A safety check says
    /// why its square is unsafe.
    fn objection(&self, solution: &Answer) -> Option<String>;

    /// Whether a piece on one square attacks another. In a maze, nothing does.
    fn attacks(&self, _from: Cell, _to: Cell) -> bool {
        false
    }

    /// Whether the exercise wants `solution`, where it wants only some of what the models list.
    fn keeps(&self, _solution: &Answer) -> bool {
        true
    }

    /// A further mistake that the `named` ones hide from the answers, but that shows on the board
    /// as the function `left` it.
    fn hidden_behind(&self, _named: &[Mistake], _left: &Grid<bool>) -> Option<Mistake> {
        None
    }

    /// A known mistake, and what a program with it does here, up to `most_answers` solutions.
    /// `form` counts from 0 through every form of every mistake, the same for all the cases of an
    /// exercise; past the last, this is `None`.
    fn predict(&self, form: usize, most_answers: usize) -> Option<(Mistake, Prediction)>;
}

/// What a program with a known mistake does on one input.
pub enum Prediction {
    /// It searches.
    Search {
        /// What it lists, and how it ends.
        behaviour: Behaviour,
        /// If it ends in a panic, the message has one of these phrases.
        panic: &'static [&'static str],
    },
    /// It says whether the square is safe.
    Safe(bool),
}

impl Case {
    /// An ordinary case, with no budget.
    pub fn new(puzzle: impl Puzzle + 'static, arguments: Vec<Value>, wanted: Wanted) -> Case {
        Case { arguments, wanted, budget: None, puzzle: Box::new(puzzle) }
    }

    /// The same case, to be answered within `budget`.
    pub fn within(self, budget: Budget) -> Case {
        Case { budget: Some(budget), ..self }
    }

    /// Why the path or board in `solution` is illegal.
    pub(crate) fn objection(&self, solution: &Value) -> Option<String> {
        let Scene { rows, cols, .. } = self.puzzle.scene();
        if solution.as_board().is_some_and(|board| (board.rows(), board.cols()) != (rows, cols)) {
            return Some(format!("the board should be {rows}×{cols}"));
        }
        self.puzzle.objection(&solution.as_answer()?)
    }

    /// For a safety check, the square that it is asked about.
    pub(crate) fn square(&self) -> Option<Cell> {
        let (Wanted::Safe(_), [_, row, col]) = (&self.wanted, self.arguments.as_slice()) else {
            return None;
        };
        row.as_number().zip(col.as_number())
    }

    pub(crate) fn step_limit(&self) -> usize {
        match self.budget {
            Some(Budget::Steps(steps)) => steps,
            _ => STEP_LIMIT,
        }
    }

    pub(crate) fn memory_limit(&self) -> usize {
        match self.budget {
            Some(Budget::Bytes(bytes)) => bytes,
            _ => MEMORY_LIMIT,
        }
    }

    /// Orders cases from the easiest to look at: by squares, then by pieces and numbers.
    pub(crate) fn difficulty(&self) -> (bool, u64, u64) {
        let numbers = self.arguments.iter().filter_map(|argument| match argument {
            Value::Number(number) => Some(*number),
            _ => None,
        });
        let (squares, detail) = match self.arguments.iter().find_map(Value::as_board) {
            Some(board) => {
                let squares = board.rows() * board.cols();
                // Whichever of `true` and `false` is rarer is a wall or a piece.
                let marked =
                    self.arguments.iter().map(|value| value.size().min(squares - value.size()));
                (squares as u64, marked.sum::<usize>() as u64 + numbers.sum::<u64>())
            }
            None => (numbers.product(), 0),
        };
        (self.budget.is_some(), squares, detail)
    }
}

impl Wanted {
    /// The answer of a model solution.
    pub(crate) fn value(&self) -> Value {
        match self {
            Wanted::All(solutions) => Value::List(solutions.clone()),
            Wanted::First(solution) | Wanted::Best(solution) => Value::list(solution.clone()),
            Wanted::Count(count) => Value::Number(*count),
            Wanted::Safe(safe) => Value::Flag(*safe),
        }
    }
}
