//! The judge of `exercises/visit_every_cell.rs`.

mod support;

use grader::{Case, Exercise, Rng};
use support::{Maze, mazes};

fn main() -> std::process::ExitCode {
    support::judge(Exercise {
        name: "visit_every_cell",
        position: 70,
        points: 6,
        answered_by_lesson: false,
        stub: include_str!("stubs/visit_every_cell.txt"),
        hints: &[
            "This is `four_directions` with a stricter test at the goal.",
            "Count the open cells once, before the search. How many moves does a path over all \
             of them make?",
            "At the goal, keep the path only if `path.len() + 1 == open_cells`, and return \
             either way. Everything else stays as it is.",
        ],
        cases,
    })
}

fn cases(random: &mut Rng) -> Vec<Case> {
    // Few random mazes have a tour, so these are made to have one.
    let mut mazes = Vec::from(
        [(3, 4), (4, 3), (3, 5), (4, 4), (5, 3)].map(|size| mazes::corridor(random, size)),
    );
    mazes.extend(mazes::walled(random, 16));
    mazes.into_iter().map(|maze| Maze::new(maze, "DRUL").tours()).collect()
}
