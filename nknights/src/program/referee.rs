//! What `--check` needs to know of knights.

use common::board::Board;
use common::check::{self, BoardReader, Referee};
use common::mistakes::{Behaviour, Mistake};
use common::run::first_solutions;
use common::scene::Answer;
use common::{Cell, Error};

use super::Wanted;
use crate::{methods, mistakes, rules};

pub struct KnightsReferee<'a> {
    board: &'a Board,
    wanted: Wanted,
    knights: usize,
    /// With `--max`, one right answer.
    fullest: Option<Vec<Cell>>,
}

impl<'a> KnightsReferee<'a> {
    pub(super) fn new(board: &'a Board, wanted: Wanted) -> Self {
        let (knights, fullest) = match wanted {
            Wanted::Exactly(knights) => (knights, None),
            Wanted::Most => {
                let fullest = methods::most_knights(board);
                (fullest.as_ref().map_or(board.placed.len(), Vec::len), fullest)
            }
        };
        Self { board, wanted, knights, fullest }
    }
}

impl Referee for KnightsReferee<'_> {
    fn read(&self, output: &str) -> Result<Vec<Answer>, String> {
        let Board { rows, cols, .. } = *self.board;
        BoardReader { rows, cols, pieces: self.knights, square_of_entry: None }.read(output)
    }

    fn solutions(&self, most: u64) -> Result<Vec<Answer>, Error> {
        if self.wanted == Wanted::Most {
            return Ok(self.fullest.iter().cloned().map(Answer::Pieces).collect());
        }
        first_solutions(most, |request| methods::plan(self.board, self.knights, None, request))
    }

    fn flaw(&self, answer: &Answer) -> Option<String> {
        rules::flaw(self.board, self.knights, &answer.as_solution().pieces())
    }

    fn predictions(&self, most_answers: usize) -> Vec<(Mistake, Behaviour)> {
        let models = if self.wanted == Wanted::Most { &[] } else { mistakes::MODELS };
        check::predictions(models, &(self.board.clone(), self.knights), most_answers)
    }

    fn wanted(&self) -> check::Wanted {
        if self.wanted == Wanted::Most { check::Wanted::AnyOne } else { check::Wanted::All }
    }

    fn closing_number(&self, _solutions: &[Answer]) -> Option<usize> {
        self.fullest.as_ref().map(Vec::len)
    }
}
