//! The judge of `exercises/diagonal.rs`.

mod support;

use grader::{Case, Exercise, Rng};
use support::{Maze, mazes};

fn main() -> std::process::ExitCode {
    support::judge(Exercise {
        name: "diagonal",
        position: 20,
        points: 5,
        answered_by_lesson: true,
        stub: include_str!("stubs/diagonal.txt"),
        hints: &[
            "This is `right_down` with a third branch. When is there room for a diagonal step?",
            "Let the helper return a `Vec<String>`. At the goal that is a list of one path. \
             Anywhere else it is the lists of the next calls, joined.",
            "Start with an empty `found`, and write `found.extend(helper(..))` three times: for \
             D if there is a row below, for R if there is a column to the right, and for d if \
             there are both. Then return `found`.",
        ],
        cases,
    })
}

fn cases(random: &mut Rng) -> Vec<Case> {
    mazes::open(random).map(|maze| Maze::new(maze, "DRd").paths_by_size()).collect()
}
