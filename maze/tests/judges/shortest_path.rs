//! The judge of `exercises/shortest_path.rs`.

mod support;

use grader::{Budget, Case, Exercise, Rng};
use support::{Maze, mazes};

fn main() -> std::process::ExitCode {
    support::judge(Exercise {
        name: "shortest_path",
        position: 80,
        points: 7,
        answered_by_lesson: false,
        stub: include_str!("stubs/shortest_path.txt"),
        hints: &[
            "Start from your `four_directions`, but keep only the best path so far instead of a \
             list.",
            "Suppose the best so far has 12 moves, and the path that you are on has made 12 \
             already. Is there any use in going on?",
            "Pass `best: &mut Option<String>` down. At the top of the helper, return if there \
             is a best and `path.len() >= best.len()`. A path that reaches the goal after that \
             test is the new best. To prune more, add the rows and columns still to cross to \
             `path.len()`.",
        ],
        cases,
    })
}

/// Each has far too many paths to list. In each, the plainest pruning is enough.
const LARGE: [&str; 3] = [
    "......./......./......./......./......./......./.......",
    "......../......../......../......../......../......../...#....",
    "......./......./......./......./.....#./..#..../......./....#..",
];

fn cases(random: &mut Rng) -> Vec<Case> {
    let shortest = |maze| Maze::new(maze, "DRUL").shortest();
    let large = LARGE.map(|maze| shortest(mazes::parse(maze)).within(Budget::Steps(2_000_000)));
    mazes::walled(random, 20).map(shortest).chain(large).collect()
}
