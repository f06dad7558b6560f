//! The judge of `exercises/four_directions.rs`.

mod support;

use grader::{Case, Exercise, Rng};
use support::{Maze, mazes};

fn main() -> std::process::ExitCode {
    support::judge(Exercise {
        name: "four_directions",
        position: 60,
        points: 8,
        answered_by_lesson: true,
        stub: include_str!("stubs/four_directions.txt"),
        hints: &[
            "With U and L a walk can go round in circles. How can a call tell that its cell is \
             already on the path?",
            "Turn the cell into a wall while you explore from it. Other paths need that cell \
             later, so open it again before the call returns, on every way out.",
            "In this order: return on a wall; at the goal, push the path and return; set \
             `maze[(row, col)] = false`; try D, R, U and L, each if it stays inside; set \
             `maze[(row, col)] = true`.",
        ],
        cases,
    })
}

fn cases(random: &mut Rng) -> Vec<Case> {
    mazes::walled(random, 16).map(|maze| Maze::new(maze, "DRUL").paths()).collect()
}
