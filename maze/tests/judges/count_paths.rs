//! The judge of `exercises/count_paths.rs`.

mod support;

use common::Grid;
use grader::{Budget, Case, Exercise, Rng};
use support::{Maze, mazes};

fn main() -> std::process::ExitCode {
    support::judge(Exercise {
        name: "count_paths",
        position: 40,
        points: 4,
        answered_by_lesson: false,
        stub: include_str!("stubs/count_paths.txt"),
        hints: &[
            "If you knew the counts from the cell below and from the cell to the right, what \
             would the count from here be?",
            "The helper needs no path and no list. It takes a cell and returns a `u64`.",
            "Return 0 outside the maze or on a wall, and 1 at the goal. Otherwise return \
             `count(maze, row + 1, col) + count(maze, row, col + 1)`.",
        ],
        cases,
    })
}

fn cases(random: &mut Rng) -> Vec<Case> {
    let count = |maze| Maze::new(maze, "DR").count();
    // A wall this near a corner takes away few of the open maze's 11,440 paths.
    let mut lopsided = Grid::new(10, 8, true);
    lopsided[(random.u8(7..10).into(), random.u8(0..2).into())] = false;
    let large =
        [Grid::new(8, 10, true), lopsided].map(|maze| count(maze).within(Budget::Bytes(64 << 10)));
    mazes::walled(random, 36).map(count).chain(large).collect()
}
