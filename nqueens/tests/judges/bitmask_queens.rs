//! The judge of `exercises/bitmask_queens.rs`.

mod support;

use grader::{Budget, Case, Exercise, Rng};
use support::Queens;

fn main() -> std::process::ExitCode {
    support::judge(Exercise {
        name: "bitmask_queens",
        position: 160,
        points: 7,
        answered_by_lesson: false,
        stub: include_str!("stubs/bitmask_queens.txt"),
        hints: &[
            "To fill a row, all you need to know is which of its columns are attacked: from \
             straight above, from the upper left, and from the upper right. That is three sets \
             of columns.",
            "Keep each set in a `u32`, where `1 << col` stands for a column, and pass them by \
             value, so that there is nothing to undo. One row further down, a diagonal has \
             moved one column along: that is a shift.",
            "With `bit = 1 << col`, a square is safe if `(columns | left | right) & bit == 0`. \
             The next row gets `columns | bit`, `(left | bit) << 1` and `(right | bit) >> 1`. \
             Past the last row, return 1.",
        ],
        cases,
    })
}

fn cases(random: &mut Rng) -> Vec<Case> {
    let large = [Queens::new(10), Queens::new(10).reserve_some(random, 3)];
    let large = large.map(|queens| queens.count().within(Budget::Steps(1_500_000)));
    support::reserved_boards(random, 7).map(Queens::count).chain(large).collect()
}
