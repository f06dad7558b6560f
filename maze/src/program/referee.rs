//! What `--check` needs to know of a maze.

use std::cell::OnceCell;

use common::check::{self, Referee, Wanted};
use common::mistakes::{Behaviour, Mistake};
use common::run::first_solutions;
use common::scene::Answer;
use common::{Error, words};

use super::path_reader;
use crate::{Puzzle, methods, mistakes, rules};

pub struct PathReferee<'a> {
    puzzle: &'a Puzzle,
    shortest: bool,
    fewest_moves: OnceCell<Option<usize>>,
}

impl<'a> PathReferee<'a> {
    pub fn new(puzzle: &'a Puzzle, shortest: bool) -> Self {
        Self { puzzle, shortest, fewest_moves: OnceCell::new() }
    }

    fn detour(&self, path: &str) -> Option<String> {
        let fewest = (*self
            .fewest_moves
            .get_or_init(|| Some(self.solutions(1).ok()?.first()?.as_solution().path()?.len())))?;
        let moves = words::counted(path.len(), "move");
        (path.len() > fewest)
            .then(|| format!("takes {moves}, and the shortest path takes {fewest}"))
    }
}

impl Referee for PathReferee<'_> {
    fn read(&self, output: &str) -> Result<Vec<Answer>, String> {
        Ok(path_reader::read(self.puzzle, output).into_iter().map(Answer::Path).collect())
    }

    fn solutions(&self, most: u64) -> Result<Vec<Answer>, Error> {
        first_solutions(most, |request| match self.shortest {
            true => methods::shortest(self.puzzle),
            false => methods::plan(self.puzzle, None, request),
        })
    }

    fn flaw(&self, answer: &Answer) -> Option<String> {
        let path = answer.as_solution().path()?;
        let flaw = rules::flaw(self.puzzle, path);
        let flaw = flaw.or_else(|| self.shortest.then(|| self.detour(path)).flatten())?;
        Some(format!("it {flaw}"))
    }

    fn predictions(&self, most_answers: usize) -> Vec<(Mistake, Behaviour)> {
        let models = if self.shortest { &[] } else { mistakes::MODELS };
        check::predictions(models, self.puzzle, most_answers)
    }

    fn wanted(&self) -> Wanted {
        if self.shortest { Wanted::AnyOne } else { Wanted::All }
    }
}
