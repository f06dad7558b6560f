//! `--check`: judges what another program printed for the same puzzle.
//!
//! A puzzle supplies a [`Referee`]; everything here works on its answers alone.

mod boards;
mod count;
mod diagnosis;
mod difference;
mod listing;
mod reading;

use std::fmt;

pub use boards::BoardReader;
pub(crate) use count::judge_count;
pub(crate) use listing::judge_listing;
pub use reading::{numbers_in, pairs_in, without_label};

use crate::Error;
use crate::mistakes::{Behaviour, Mistake, Model};
use crate::scene::Answer;

/// What `--check` needs to know of a puzzle.
pub trait Referee {
    /// The solutions that `output` shows, however it prints them.
    fn read(&self, output: &str) -> Result<Vec<Answer>, String>;

    /// The first `most` right solutions. They come from a faster method than the lesson, which
    /// a student may have edited.
    fn solutions(&self, most: u64) -> Result<Vec<Answer>, Error>;

    /// Why `answer` is no solution.
    fn flaw(&self, answer: &Answer) -> Option<String>;

    /// What a program with each known mistake would list. See [`predictions`].
    fn predictions(&self, most_answers: usize) -> Vec<(Mistake, Behaviour)>;

    fn wanted(&self) -> Wanted {
        Wanted::All
    }

    /// Two answers with the same identity are one solution.
    fn identity(&self, answer: &Answer) -> Answer {
        answer.clone()
    }

    /// The number that follows these solutions, in a program that prints one.
    fn closing_number(&self, _solutions: &[Answer]) -> Option<usize> {
        None
    }
}

/// Which solutions a right program prints.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Wanted {
    /// In the article's order, up to any `--limit`.
    All,
    /// The first in the article's order.
    First,
    /// Any one without a flaw.
    AnyOne,
}

/// Runs each model on a puzzle.
pub fn predictions<P>(models: &[Model<P>], puzzle: &P, most: usize) -> Vec<(Mistake, Behaviour)> {
    models.iter().map(|model| (model.mistake, model.predict(puzzle, most))).collect()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Verdict {
    Correct,
    WrongFormat,
    WrongOrder,
    Wrong,
}

impl Verdict {
    fn name(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::WrongFormat => "wrong-format",
            Self::WrongOrder => "wrong-order",
            Self::Wrong => "wrong",
        }
    }
}

pub(crate) struct Judgement {
    pub verdict: Verdict,
    evidence: String,
    mistakes: Vec<Mistake>,
}

impl Judgement {
    fn new(verdict: Verdict, evidence: impl AsRef<str>) -> Self {
        Self { verdict, evidence: evidence.as_ref().trim_end().into(), mistakes: Vec::new() }
    }

    /// Names each mistake once, although several of its forms may fit.
    fn naming(mut self, mistakes: Vec<Mistake>) -> Self {
        for mistake in mistakes {
            if !self.mistakes.contains(&mistake) {
                self.mistakes.push(mistake);
            }
        }
        self
    }

    pub fn to_json(&self) -> String {
        let quoted = |text: &str| serde_json::Value::from(text).to_string();
        let names: Vec<String> = self.mistakes.iter().map(|mistake| quoted(mistake.name)).collect();
        format!(
            "{{\"verdict\": {}, \"mistakes\": [{}], \"evidence\": {}}}\n",
            quoted(self.verdict.name()),
            names.join(", "),
            quoted(&self.evidence)
        )
    }
}

impl fmt::Display for Judgement {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        writeln!(formatter, "{}\n{}", self.verdict.name(), self.evidence)?;
        match self.mistakes.len() {
            0 => return Ok(()),
            1 => writeln!(formatter, "The answers match a known mistake:")?,
            _ => writeln!(formatter, "The answers match each of these known mistakes:")?,
        }
        for Mistake { name, explanation } in &self.mistakes {
            writeln!(formatter, "    {name}: {explanation}")?;
        }
        Ok(())
    }
}
