//! The judge of `exercises/right_down.rs`.

mod support;

use grader::{Case, Exercise, Rng};
use support::{Maze, mazes};

fn main() -> std::process::ExitCode {
    support::judge(Exercise {
        name: "right_down",
        position: 10,
        points: 5,
        answered_by_lesson: true,
        stub: include_str!("stubs/right_down.txt"),
        hints: &[
            "Stand on one cell. Every path from here starts with D or with R, and the rest of \
             it is a path from the cell that you reach.",
            "Write a helper that takes the current row and column, the size, the path so far, \
             and a `&mut Vec<String>` for the results. `paths` calls it once, for 0,0.",
            "In the helper: at the goal, push the path and return. Otherwise, if there is a row \
             below, call it with `row + 1` and `&format!(\"{path}D\")`. Then, in a separate \
             `if`, do the same for `col + 1` and R.",
        ],
        cases,
    })
}

fn cases(random: &mut Rng) -> Vec<Case> {
    mazes::open(random).map(|maze| Maze::new(maze, "DR").paths_by_size()).collect()
}
