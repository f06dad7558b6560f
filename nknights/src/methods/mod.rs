//! The ladder above the lesson. A beginner can skip this folder.
//!
//! | Rung | Its idea |
//! |---|---|
//! | `bitmask` | Keep the free squares as bits, and never look at the others. |
//! | `table` | Count boards by their last two rows. |
//! | `matching` (`--max`) | Pair off squares that attack each other. |
//!
//! Every function here takes a board within the limits, which may have no squares, and on which
//! placed knights may attack each other or number more than K. Methods that list hand on `&[Cell]`
//! in reading order.

mod bitmask;
mod matching;
mod position;
mod table;

use clap::ValueEnum;
use common::board::Board;
use common::program::{Plan, Request};
use common::{Cell, Error, counts, refuse};
use num_bigint::BigUint;

use matching::Matching;
use position::{Position, free_squares};
use table::Layout;

/// A count that no table can hold goes to the search if that takes at most about an hour.
const MOST_SEARCH_WORK: f64 = 1e11;

/// It also does if K is this near the most that fit, since then few boards exist.
const NEARLY_FULL: usize = 2;

/// The value of `--method`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Method {
    /// The article's recursion
    Lesson,
    /// A search that keeps the free squares as bits
    Bitmask,
    /// Counts boards by their last two rows
    Table,
}

/// Readies `method`, or without one the fastest rung for the request. `knights` includes the
/// placed ones. The program runs [`Method::Lesson`] itself.
pub fn plan(
    board: &Board,
    knights: usize,
    method: Option<Method>,
    request: Request,
) -> Result<Plan<'_>, Error> {
    let wants_table = method == Some(Method::Table);
    if wants_table && !request.count {
        refuse!("this method only counts; add --count, or list with --method bitmask");
    }
    let position = Position::new(board, knights);
    if !request.count {
        return Ok(Plan::list("bitmask", move |search| {
            position.map_or(Ok(()), |position| bitmask::boards(&position, &board.placed, search))
        }));
    }
    let Some(position) = position else {
        let name = if wants_table { "table" } else { "bitmask" };
        return Ok(Plan::count(name, |_| Ok(BigUint::ZERO)));
    };
    Ok(match layout_for(&position, method)? {
        Some(layout) => Plan::count("table", move |meter| Ok(layout.count(meter))),
        None => Plan::count("bitmask", move |meter| Ok(bitmask::count(&position, meter))),
    })
}

/// The table's layout, if the table is to do the count, or `None` if the search is.
fn layout_for(position: &Position, method: Option<Method>) -> Result<Option<Layout>, Error> {
    let search_work = bitmask::work(position);
    let search_will_end = search_work <= MOST_SEARCH_WORK || position.spare_room <= NEARLY_FULL;
    match (method, Layout::new(position)) {
        (Some(Method::Lesson | Method::Bitmask), _) => Ok(None),
        (Some(Method::Table), Some(layout)) => Ok(Some(layout)),
        (None, Some(layout)) => Ok((layout.work() < search_work).then_some(layout)),
        (None, None) if search_will_end => Ok(None),
        (_, None) => Err(counts::too_large(
            "try fewer knights or a narrower board; \
             --method bitmask needs no table, but may take years",
        )),
    }
}

/// One board with the most knights that fit, the placed ones included, in reading order. There is
/// none if placed knights attack each other.
pub fn most_knights(board: &Board) -> Option<Vec<Cell>> {
    let mut matching = Matching::new(board.rows, board.cols);
    matching.most(free_squares(board)?.into_iter());
    let mut knights: Vec<Cell> = matching.fullest_board().chain(board.placed.clone()).collect();
    knights.sort();
    Some(knights)
}
