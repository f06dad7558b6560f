//! What each time is set beside, in the same run: `rustc` on an empty program. No grader can beat that.

use std::fs;
use std::process::Command;
use std::time::Duration;

/// The median of nine compilations, as `timed` measures each.
pub fn empty_compilation(timed: fn(&mut dyn FnMut()) -> Duration) -> Duration {
    let folder = tempfile::tempdir().expect("a temporary folder");
    fs::write(folder.path().join("empty.rs"), "fn main() {}").expect("a writable folder");
    let mut rustc = Command::new("rustc");
    rustc.arg("empty.rs").current_dir(&folder);
    median([(); 9].map(|()| timed(&mut || assert!(rustc.status().is_ok_and(|it| it.success())))))
}

/// How long `work` takes by the clock.
pub fn elapsed(work: &mut dyn FnMut()) -> Duration {
    let start = std::time::Instant::now();
    work();
    start.elapsed()
}

pub fn median<const N: usize>(mut times: [Duration; N]) -> Duration {
    times.sort();
    times[N / 2]
}
