//! What the knights' judges share: the right answers, and what the grader asks about a board.

// Each judge uses only a part.
#![allow(dead_code)]

use std::process::ExitCode;

use common::board::Board;
use common::mistakes::Mistake;
use common::scene::{Answer, Scene};
use common::{Cell, Grid, words};
use grader::{Case, Exercise, Prediction, Value, Wanted};
use nknights::{mistakes, rules};

pub fn judge(exercise: Exercise) -> ExitCode {
    grader::judge(env!("CARGO_PKG_NAME"), exercise)
}

/// Asks for every way to put `count` knights on `board`.
pub fn all(board: Board, count: usize) -> Case {
    let size = (board.rows, board.cols);
    let solutions =
        arrangements(&board, count).into_iter().filter(|knights| knights.len() == count);
    let wanted = Wanted::All(solutions.map(|knights| Value::board(size, &knights)).collect());
    Case::new(
        Knights { board, count: Some(count) },
        vec![Value::board(size, &[]), count.into()],
        wanted,
    )
}

/// Asks for any one way to put the most knights on `board`.
pub fn most(board: Board) -> Case {
    let size = (board.rows, board.cols);
    let best = arrangements(&board, usize::MAX).into_iter().rev().max_by_key(Vec::len);
    let wanted = Wanted::Best(best.map(|knights| Value::board(size, &knights)));
    let arguments = vec![Value::board(size, &[]), Value::board(size, &board.reserved)];
    Case::new(Knights { board, count: None }, arguments, wanted)
}

/// Every peaceful set of up to `most` knights, in the article's order. It uses no lesson, since
/// students edit those.
fn arrangements(board: &Board, most: usize) -> Vec<Vec<Cell>> {
    let mut sets: Vec<Vec<Cell>> = vec![Vec::new()];
    let squares = Grid::new(board.rows, board.cols, ()).cells();
    for square in squares.filter(|square| !board.reserved.contains(square)) {
        let has_room = |knights: &&Vec<Cell>| {
            knights.len() < most
                && knights.iter().all(|&knight| rules::attack(knight, square).is_none())
        };
        let larger: Vec<_> = sets
            .iter()
            .filter(has_room)
            .map(|knights| [&knights[..], &[square]].concat())
            .collect();
        sets.extend(larger);
    }
    sets.sort();
    sets
}

struct Knights {
    board: Board,
    /// `None` for as many as fit.
    count: Option<usize>,
}

impl grader::Puzzle for Knights {
    fn describe(&self) -> String {
        let board = format!("a {}×{} board", self.board.rows, self.board.cols);
        match self.count {
            Some(count) => format!("{} on {board}", words::counted(count, "knight")),
            None if self.board.is_plain() => board,
            None => format!("{board} and `#` reserved"),
        }
    }

    fn scene(&self) -> Scene {
        self.board.scene(rules::KNIGHT)
    }

    fn objection(&self, solution: &Answer) -> Option<String> {
        let knights = solution.as_solution().pieces();
        rules::flaw(&self.board, self.count.unwrap_or(knights.len()), &knights)
    }

    fn attacks(&self, from: Cell, to: Cell) -> bool {
        rules::attack(from, to).is_some()
    }

    fn predict(&self, form: usize, most_answers: usize) -> Option<(Mistake, Prediction)> {
        let model = mistakes::MODELS.get(form)?;
        let behaviour = model.predict(&(self.board.clone(), self.count?), most_answers);
        Some((model.mistake, Prediction::Search { behaviour, panic: &[] }))
    }
}
