//! The best path without backtracking: measure from the goal, then walk downhill.
//!
//! ```text
//! 4 3 2      A breadth-first search gives each cell its distance from the goal.
//! 3 # 1      Taking the first move that gets one nearer, at every cell, gives the
//! 2 1 0      shortest path that the lesson would list first.
//! ```

use std::collections::VecDeque;

use common::{Search, Stop};

use super::links::Links;

const UNKNOWN: u32 = u32::MAX;

/// Finds the first path, in the lesson's order, of those with the fewest moves.
pub fn path(links: &Links, search: &Search) -> Result<(), Stop> {
    let distances = distances(links);
    let (mut cell, mut letters) = (links.start, String::new());
    search.visit(1);
    if distances[cell] == UNKNOWN {
        return Ok(());
    }
    while cell != links.goal {
        let mut moves =
            (0..links.moves.len()).filter_map(|step| Some((step, links.after(cell, step)?)));
        let nearer = moves.find(|&(_, next)| distances[next] < distances[cell]);
        let (step, next) = nearer.expect("a cell gets its distance from a nearer one");
        letters.push(links.moves[step].letter());
        search.visit(letters.len() + 1);
        cell = next;
    }
    search.found(&letters)
}

/// The fewest moves to the goal, from the start and from every cell that is nearer.
fn distances(links: &Links) -> Vec<u32> {
    let mut distances = vec![UNKNOWN; links.cells()];
    distances[links.goal] = 0;
    let mut queue = VecDeque::from([links.goal]);
    while let Some(cell) = queue.pop_front().filter(|&cell| cell != links.start) {
        for earlier in links.backward(cell) {
            if distances[earlier] == UNKNOWN {
                distances[earlier] = distances[cell] + 1;
                queue.push_back(earlier);
            }
        }
    }
    distances
}
