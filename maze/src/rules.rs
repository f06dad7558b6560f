//! What makes a path legal, stated once and apart from every search.

use std::collections::HashSet;

use common::words;

use crate::{Move, Puzzle};

/// Why `path` is no solution, as words that follow "it": `walks into the wall at 1,1`.
pub fn flaw(puzzle: &Puzzle, path: &str) -> Option<String> {
    let mut at = puzzle.start;
    if !puzzle.open[at] {
        return Some(format!("starts on the wall at {}", words::cell(at)));
    }
    let mut visited = HashSet::from([at]);
    for (letter, number) in path.chars().zip(1..) {
        let Some(step) = Move::from_letter(letter).filter(|step| puzzle.moves.contains(step))
        else {
            let moves = Move::spell(&puzzle.moves);
            return Some(format!("has the move {letter:?}, and the moves here are {moves}"));
        };
        if at == puzzle.goal {
            return Some(format!("goes on past the goal with move {number}"));
        }
        let Some(next) = step.apply(at, puzzle.size()) else {
            return Some(format!("leaves the maze from {} with move {number}", words::cell(at)));
        };
        if !puzzle.open[next] {
            return Some(format!("walks into the wall at {}", words::cell(next)));
        }
        if puzzle.step(at, step).is_none() {
            let (at, next) = (words::cell(at), words::cell(next));
            return Some(format!("goes through the wall between {at} and {next}"));
        }
        if !visited.insert(next) {
            return Some(format!("visits {} twice", words::cell(next)));
        }
        at = next;
    }
    (at != puzzle.goal).then(|| {
        format!("ends at {}, and the goal is {}", words::cell(at), words::cell(puzzle.goal))
    })
}
