//! The ladder above the lessons. A beginner can skip this folder.

use clap::ValueEnum;
use common::program::{Plan, Request};
use common::{Error, refuse};

use crate::Puzzle;

/// The value of `--method`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Method {
    /// The article's recursion
    Lesson,
}

/// Readies `method`, or without one the fastest rung for the request. The program runs
/// [`Method::Lesson`] itself.
pub fn plan(
    _puzzle: &Puzzle,
    _method: Option<Method>,
    _request: Request,
) -> Result<Plan<'_>, Error> {
    refuse!("no method above the lesson can do this; try --method lesson")
}

/// Readies the search for one path with the fewest moves.
pub fn shortest(_puzzle: &Puzzle) -> Result<Plan<'_>, Error> {
    refuse!("no method finds the shortest path; leave out --shortest")
}
