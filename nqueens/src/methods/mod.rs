//! The ladder above the lessons. A beginner can skip this folder.
//!
//! Every function here takes a square board within the limits, on which placed queens may attack
//! each other. Methods that list hand on `&[Cell]` in reading order.

use clap::ValueEnum;
use common::board::Board;
use common::program::{Plan, Request};
use common::{Error, refuse};

/// The value of `--method`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Method {
    /// The article's recursion
    Lesson,
}

/// Readies `method`, or without one the fastest rung for the request. With `unique`, only the
/// first solution of each class under rotation and mirroring counts. The program runs
/// [`Method::Lesson`] itself.
pub fn plan(
    _board: &Board,
    _method: Option<Method>,
    _unique: bool,
    _request: Request,
) -> Result<Plan<'_>, Error> {
    refuse!("no method above the lesson can do this; try --method lesson")
}

/// Readies the search for some one solution.
pub fn any(_board: &Board) -> Result<Plan<'_>, Error> {
    refuse!("no method serves --any; try --first")
}
