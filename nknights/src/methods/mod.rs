//! The ladder above the lesson. A beginner can skip this folder.
//!
//! Every function here takes a board within the limits, which may have no squares, and on which
//! placed knights may attack each other or number more than K. Methods that list hand on `&[Cell]`
//! in reading order.

use clap::ValueEnum;
use common::board::Board;
use common::program::{Plan, Request};
use common::{Cell, Error, refuse};

/// The value of `--method`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Method {
    /// The article's recursion
    Lesson,
}

/// Readies `method`, or without one the fastest rung for the request. `knights` includes the
/// placed ones. The program runs [`Method::Lesson`] itself.
pub fn plan(
    _board: &Board,
    _knights: usize,
    _method: Option<Method>,
    _request: Request,
) -> Result<Plan<'_>, Error> {
    refuse!("no method above the lesson can do this; try --method lesson")
}

/// One board with the most knights that fit, the placed ones included, in reading order. There is
/// none if placed knights attack each other.
pub fn most_knights(_board: &Board) -> Option<Vec<Cell>> {
    None
}
