//! What the queens' judges share: the right answers, and what the grader asks about a board.

// Each judge uses only a part.
#![allow(dead_code)]

use std::process::ExitCode;

use common::Cell;
use common::board::Board;
use common::mistakes::{Mistake, Model};
use common::scene::{Answer, Scene};
use grader::{Case, Exercise, Prediction, Rng, Value, Wanted, boards};
use nqueens::{mistakes, rules};

const UNDERFLOW: &str = "attempt to subtract with overflow";

pub fn judge(exercise: Exercise) -> ExitCode {
    grader::judge(env!("CARGO_PKG_NAME"), exercise)
}

/// A board to ask about. The right answers use no lesson, since students edit those.
pub struct Queens {
    board: Board,
    models: &'static [&'static [Model<Board>]],
}

/// Small boards that tell the slips apart, then random ones with up to `largest` squares a side.
pub fn reserved_boards(random: &mut Rng, largest: u8) -> impl Iterator<Item = Queens> + use<> {
    let mut boards: Vec<Queens> = (1..=5).map(Queens::new).collect();
    for (size, square) in
        [(1, (0, 0)), (4, (0, 1)), (4, (1, 0)), (4, (2, 1)), (4, (1, 1)), (5, (2, 2)), (5, (0, 4))]
    {
        let mut queens = Queens::new(size);
        queens.board.reserved.insert(square);
        boards.push(queens);
    }
    for _ in 0..10 {
        let (size, reserved) = (random.u8(5..=largest), random.u8(1..=4));
        boards.push(Queens::new(size.into()).reserve_some(random, reserved.into()));
    }
    boards.into_iter()
}

impl Queens {
    pub fn new(size: usize) -> Queens {
        Queens {
            board: Board::empty(size, size),
            models: &[mistakes::BY_ROW, mistakes::BY_ROW_ON_MANY_BOARDS],
        }
    }

    pub fn reserve_some(mut self, random: &mut Rng, count: usize) -> Queens {
        boards::reserve_some(&mut self.board, random, count);
        self
    }

    /// Asks for every solution, given the empty board.
    pub fn all(self) -> Case {
        let solutions = self.solutions(usize::MAX).iter().map(|queens| self.draw(queens)).collect();
        self.ask(Wanted::All(solutions))
    }

    /// Asks for every solution, given the empty board and the reserved squares.
    pub fn all_unreserved(self) -> Case {
        let reserved = self.draw(&self.board.reserved);
        let mut case = self.all();
        case.arguments.push(reserved);
        case
    }

    /// Asks how many solutions there are, given the reserved squares.
    pub fn count(self) -> Case {
        let arguments = vec![self.draw(&self.board.reserved)];
        let count = self.solutions(usize::MAX).len() as u64;
        Case::new(self, arguments, Wanted::Count(count))
    }

    pub fn first_by_row(self) -> Case {
        let first = self.solutions(1).first().map(|queens| self.draw(queens));
        self.ask(Wanted::First(first))
    }

    /// Filling columns is filling rows, mirrored in the main diagonal.
    pub fn first_by_column(self) -> Case {
        let mirror = |queens: Vec<Cell>| queens.into_iter().map(|(row, col)| (col, row)).collect();
        let first = self.solutions(1).pop().map(mirror).map(|queens: Vec<Cell>| self.draw(&queens));
        Queens { models: &[mistakes::BY_COLUMN], ..self }.ask(Wanted::First(first))
    }

    fn ask(self, wanted: Wanted) -> Case {
        let arguments = vec![self.draw(&[])];
        Case::new(self, arguments, wanted)
    }

    fn draw<'a>(&self, squares: impl IntoIterator<Item = &'a Cell>) -> Value {
        Value::board((self.board.rows, self.board.cols), squares)
    }

    /// The first `most` solutions, row by row.
    fn solutions(&self, most: usize) -> Vec<Vec<Cell>> {
        let (mut found, mut stack) = (Vec::new(), vec![Vec::new()]);
        while let Some(queens) = stack.pop().filter(|_| found.len() < most) {
            let row = queens.len();
            if row == self.board.rows {
                found.push(queens);
                continue;
            }
            for square in (0..self.board.cols).rev().map(|col| (row, col)) {
                let is_attacked =
                    queens.iter().any(|&queen| rules::attack(queen, square).is_some());
                if !is_attacked && !self.board.reserved.contains(&square) {
                    stack.push([&queens[..], &[square]].concat());
                }
            }
        }
        found
    }
}

impl grader::Puzzle for Queens {
    fn describe(&self) -> String {
        let reserved = if self.board.is_plain() { "" } else { " and `#` reserved" };
        format!("N = {}{reserved}", self.board.rows)
    }

    fn scene(&self) -> Scene {
        self.board.scene(rules::QUEEN)
    }

    fn objection(&self, solution: &Answer) -> Option<String> {
        rules::flaw(&self.board, &solution.as_solution().pieces())
    }

    fn attacks(&self, from: Cell, to: Cell) -> bool {
        rules::attack(from, to).is_some()
    }

    fn predict(&self, form: usize, most_answers: usize) -> Option<(Mistake, Prediction)> {
        let model = self.models.iter().copied().flatten().nth(form)?;
        let behaviour = model.predict(&self.board, most_answers);
        Some((model.mistake, Prediction::Search { behaviour, panic: &[UNDERFLOW] }))
    }
}
