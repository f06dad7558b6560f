//! The ladder above the lessons. A beginner can skip this folder.
//!
//! | Rung | Its idea | Moves |
//! |---|---|---|
//! | `pruned` | Never step where the goal is out of reach. | any |
//! | `table` | Count the ways to each cell, a line at a time. | those that cannot circle |
//! | `frontier` | Count half-built paths by how they cross a line. | `DRUL` |
//! | `frontier-arrays` | Number those crossings, and do without the hash map. | `DRUL` |

mod frontier;
mod frontier_arrays;
mod links;
mod pruned;
mod shortest;
mod table;

use clap::ValueEnum;
use common::program::{Plan, Request};
use common::{Error, Meter, Search, Stop, refuse};
use num_bigint::BigUint;

use crate::{Move, Puzzle};
use links::Links;
use table::Sweep;

/// The value of `--method`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub enum Method {
    /// The article's recursion
    Lesson,
    /// A search that never steps where the goal is out of reach
    Pruned,
    /// Counts the ways to each cell, for moves that cannot circle
    Table,
    /// Counts four-direction paths by how they cross a line, in a hash map
    Frontier,
    /// The same in arrays; it hands over to frontier where that is better
    FrontierArrays,
}

/// Readies `method`, or without one the fastest rung for the request. The program runs
/// [`Method::Lesson`] itself.
pub fn plan(puzzle: &Puzzle, method: Option<Method>, request: Request) -> Result<Plan<'_>, Error> {
    let moves = Move::spell(&puzzle.moves);
    match method.unwrap_or_else(|| fastest(&puzzle.moves, request)) {
        Method::Lesson | Method::Pruned => Ok(lister("pruned", puzzle, pruned::paths)),
        _ if !request.count => {
            refuse!("this method only counts; add --count, or list with --method pruned")
        }
        Method::Table => match Sweep::for_moves(&puzzle.moves) {
            Some(sweep) => {
                Ok(counter("table", puzzle, move |links, meter| Ok(sweep.count(links, meter))))
            }
            None => refuse!(
                "the moves {moves} can go in a circle, which the table cannot count; \
                 leave out --method"
            ),
        },
        _ if !is_four_directions(&puzzle.moves) => refuse!(
            "the frontier methods need exactly the moves D, R, U and L, not {moves}; \
             leave out --method"
        ),
        _ if frontier::is_plainly_too_large(puzzle) => Err(frontier::too_large()),
        Method::Frontier => Ok(counter("frontier", puzzle, frontier::count)),
        Method::FrontierArrays => Ok(counter("frontier-arrays", puzzle, frontier_arrays::count)),
    }
}

/// Readies the search for one path with the fewest moves.
pub fn shortest(puzzle: &Puzzle) -> Result<Plan<'_>, Error> {
    Ok(lister("breadth-first", puzzle, shortest::path))
}

fn fastest(moves: &[Move], request: Request) -> Method {
    if request.count && Sweep::for_moves(moves).is_some() {
        Method::Table
    } else if request.count && is_four_directions(moves) {
        Method::FrontierArrays
    } else {
        Method::Pruned
    }
}

fn is_four_directions(moves: &[Move]) -> bool {
    moves.len() == 4 && !moves.contains(&Move::Diagonal)
}

fn lister<'a>(
    name: &'static str,
    puzzle: &'a Puzzle,
    list: fn(&Links, &Search) -> Result<(), Stop>,
) -> Plan<'a> {
    Plan::list(name, move |search| Links::new(puzzle).map_or(Ok(()), |links| list(&links, search)))
}

fn counter<'a>(
    name: &'static str,
    puzzle: &'a Puzzle,
    count: impl FnOnce(&Links, &Meter) -> Result<BigUint, Error> + 'a,
) -> Plan<'a> {
    Plan::count(name, move |meter| {
        Links::new(puzzle).map_or(Ok(BigUint::ZERO), |links| count(&links, meter))
    })
}
