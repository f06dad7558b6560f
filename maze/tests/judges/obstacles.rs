//! The judge of `exercises/obstacles.rs`.

mod support;

use grader::{Case, Exercise, Rng};
use support::{Maze, mazes};

fn main() -> std::process::ExitCode {
    support::judge(Exercise {
        name: "obstacles",
        position: 30,
        points: 6,
        answered_by_lesson: true,
        stub: include_str!("stubs/obstacles.txt"),
        hints: &[
            "Start from your `diagonal`. What should a call do when it finds itself on a wall?",
            "Test for the wall at the top of the helper, not before each move: then the start \
             is tested too. Think about which must come first, the wall or the goal.",
            "The helper begins `if !maze[(row, col)] { return; }`. Only then comes the test for \
             the goal, and then the moves D, R and d, each if it stays inside the maze.",
        ],
        cases,
    })
}

fn cases(random: &mut Rng) -> Vec<Case> {
    mazes::walled(random, 25).map(|maze| Maze::new(maze, "DRd").paths()).collect()
}
