//! A right answer that never writes in the maze: it keeps a set of visited cells.

use std::collections::HashSet;

use common::Grid;

type Spot = (i32, i32);

pub fn paths(maze: &mut Grid<bool>) -> Vec<String> {
    let is_open = |(row, col): Spot| {
        (0..maze.rows() as i32).contains(&row)
            && (0..maze.cols() as i32).contains(&col)
            && maze[(row as usize, col as usize)]
    };
    let goal = (maze.rows() as i32 - 1, maze.cols() as i32 - 1);
    explore(&is_open, (0, 0), goal, HashSet::new())
}

fn explore<F: Fn(Spot) -> bool>(
    is_open: &F,
    here: Spot,
    goal: Spot,
    mut seen: HashSet<Spot>,
) -> Vec<String> {
    if !is_open(here) || !seen.insert(here) {
        return vec![];
    }
    if here == goal {
        return vec![String::new()];
    }
    let mut found = vec![];
    for (letter, down, right) in [("D", 1, 0), ("R", 0, 1), ("U", -1, 0), ("L", 0, -1)] {
        for rest in explore(is_open, (here.0 + down, here.1 + right), goal, seen.clone()) {
            found.push(letter.to_owned() + &rest);
        }
    }
    found
}
