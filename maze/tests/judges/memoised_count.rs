//! The judge of `exercises/memoised_count.rs`.

mod support;

use common::Grid;
use grader::{Budget, Case, Exercise, Rng};
use support::{Maze, mazes};

fn main() -> std::process::ExitCode {
    support::judge(Exercise {
        name: "memoised_count",
        position: 50,
        points: 6,
        answered_by_lesson: false,
        stub: include_str!("stubs/memoised_count.txt"),
        hints: &[
            "Your `count_paths` reaches the same cell by many paths, and each time works out \
             the same number.",
            "Keep a table with an entry for each cell. Look there before you recurse, and write \
             there before you return. An entry must tell \"not known yet\" from a count of 0.",
            "Make `Grid::new(maze.rows(), maze.cols(), None)` and pass it down as `&mut \
             Grid<Option<u64>>`. After the tests for the edge, the wall and the goal, write `if \
             let Some(count) = known[(row, col)] { return count; }`. Store `Some(count)` before \
             you return.",
        ],
        cases,
    })
}

fn cases(random: &mut Rng) -> Vec<Case> {
    // Every count here is 0, which defeats a table that uses 0 for "not known yet".
    let mut sealed = Grid::new(15, 16, true);
    (sealed[(13, 15)], sealed[(14, 14)]) = (false, false);
    let mut large = vec![sealed, Grid::new(18, 18, true), Grid::new(30, 30, true)];
    large.extend([(24, 29), (30, 22)].map(|size| mazes::few_walls(random, size)));

    let count = |maze| Maze::new(maze, "DR").count();
    let large = large.into_iter().map(|maze| count(maze).within(Budget::Steps(1_000_000)));
    mazes::walled(random, 36).map(count).chain(large).collect()
}
