//! What `--check` needs to know of queens.

use common::board::Board;
use common::check::{self, BoardReader, Referee, Wanted};
use common::mistakes::{Behaviour, Mistake};
use common::run::first_solutions;
use common::scene::Answer;
use common::{Cell, Error};

use crate::{methods, mistakes, rules};

pub struct QueensReferee<'a> {
    pub board: &'a Board,
    pub wanted: Wanted,
    /// Only on a plain board, where that search is the search by rows with every board transposed.
    pub by_column: bool,
    pub unique: bool,
    pub closes_with_count: bool,
}

/// The board with every square moved.
fn moved(answer: &Answer, to: impl Fn(Cell) -> Cell) -> Answer {
    let mut queens: Vec<Cell> = answer.as_solution().pieces().into_iter().map(to).collect();
    queens.sort_unstable();
    Answer::Pieces(queens)
}

fn transpose((row, col): Cell) -> Cell {
    (col, row)
}

impl Referee for QueensReferee<'_> {
    fn read(&self, output: &str) -> Result<Vec<Answer>, String> {
        let square: fn(usize, usize) -> Cell =
            if self.by_column { |col, row| (row, col) } else { |row, col| (row, col) };
        let size = self.board.rows;
        BoardReader { rows: size, cols: size, pieces: size, square_of_entry: Some(square) }
            .read(output)
    }

    fn solutions(&self, most: u64) -> Result<Vec<Answer>, Error> {
        let by_row = first_solutions(most, |request| match self.wanted {
            Wanted::AnyOne => methods::any(self.board),
            Wanted::All | Wanted::First => methods::plan(self.board, None, self.unique, request),
        })?;
        if !self.by_column {
            return Ok(by_row);
        }
        Ok(by_row.iter().map(|board| moved(board, transpose)).collect())
    }

    fn flaw(&self, answer: &Answer) -> Option<String> {
        rules::flaw(self.board, &answer.as_solution().pieces())
    }

    fn predictions(&self, most_answers: usize) -> Vec<(Mistake, Behaviour)> {
        // Whichever program judges it, the one being judged may fill its board either way.
        let orders: &[_] = if self.unique { &[] } else { &[mistakes::BY_ROW, mistakes::BY_COLUMN] };
        let predict = |models| check::predictions(models, self.board, most_answers);
        orders.iter().copied().flat_map(predict).collect()
    }

    fn wanted(&self) -> Wanted {
        self.wanted
    }

    /// With `--unique`, the least of the board's eight images.
    fn identity(&self, answer: &Answer) -> Answer {
        let mut images = vec![answer.clone()];
        if self.unique {
            // A transposition and a mirroring make a quarter turn, so in turn they reach all eight.
            let mirror = |(row, col): Cell| (row, self.board.cols - 1 - col);
            for step in 0..7 {
                let last = &images[step];
                images.push(if step % 2 == 0 {
                    moved(last, transpose)
                } else {
                    moved(last, mirror)
                });
            }
        }
        images.into_iter().min().expect("the board itself is one")
    }

    fn closing_number(&self, solutions: &[Answer]) -> Option<usize> {
        self.closes_with_count.then_some(solutions.len())
    }
}
