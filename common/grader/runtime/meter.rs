//! Counts steps, depth and prints, so that a runaway stops at the same point on every computer.

use std::cell::Cell;
use std::fmt::Arguments;
use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, AtomicU32, AtomicUsize, Ordering::Relaxed};

use super::{record, stop};

const DEEPEST: usize = 5_000;
const MOST_PRINTS: usize = 10_000_000;
/// Past this much of one call's printing, a print is counted but not even formatted.
const PRINTED_BYTES_KEPT: usize = 1_000;
/// Comes before each call's printing, so that the judge can tell them apart.
const SEPARATOR: &str = "\x1e";

static STEPS: AtomicUsize = AtomicUsize::new(0);
static STEP_LIMIT: AtomicUsize = AtomicUsize::new(0);
static STEP_HAS_PRINTED: AtomicBool = AtomicBool::new(true);
static PRINTS: AtomicUsize = AtomicUsize::new(0);
static PRINTED_BYTES: AtomicUsize = AtomicUsize::new(0);
static LINE: AtomicU32 = AtomicU32::new(0);

thread_local! {
    static DEPTH: Cell<usize> = const { Cell::new(0) };
}

pub fn start(step_limit: usize) {
    for counter in [&STEPS, &PRINTS, &PRINTED_BYTES] {
        counter.store(0, Relaxed);
    }
    STEP_LIMIT.store(step_limit, Relaxed);
    STEP_HAS_PRINTED.store(true, Relaxed);
    set_line(0);
    show(SEPARATOR);
}

pub fn steps() -> usize {
    STEPS.load(Relaxed)
}

pub fn line() -> u32 {
    LINE.load(Relaxed)
}

pub fn set_line(line: u32) {
    LINE.store(line, Relaxed);
}

/// Inserted at the top of each loop body and closure.
#[inline(never)]
pub fn step(line: u32) {
    set_line(line);
    STEP_HAS_PRINTED.store(false, Relaxed);
    if STEPS.fetch_add(1, Relaxed) >= STEP_LIMIT.load(Relaxed) {
        stop("Steps");
    }
}

/// A call in progress. Dropping it is the return.
pub struct Call(());

/// Inserted at the top of each function.
#[inline(never)]
pub fn enter(name: &str, line: u32, arguments: &dyn Fn() -> Vec<(&'static str, String)>) -> Call {
    step(line);
    if DEPTH.replace(DEPTH.get() + 1) == DEEPEST {
        stop("Depth");
    }
    record::enter(name, line, DEPTH.get(), arguments);
    Call(())
}

impl Drop for Call {
    #[inline(never)]
    fn drop(&mut self) {
        DEPTH.set(DEPTH.get().saturating_sub(1));
        record::leave();
    }
}

/// What `println!` and its kin become. Printing must not change a grade, so it takes no time to
/// speak of, and a step that prints is not counted: a loop that draws the board is free.
#[inline(never)]
pub fn print(text: Arguments, end: &str) {
    if !STEP_HAS_PRINTED.swap(true, Relaxed) {
        STEPS.store(steps().saturating_sub(1), Relaxed);
    }
    if PRINTS.fetch_add(1, Relaxed) >= MOST_PRINTS {
        stop("Printing");
    }
    if PRINTED_BYTES.load(Relaxed) < PRINTED_BYTES_KEPT {
        let text = format!("{text}{end}").replace(SEPARATOR, "");
        PRINTED_BYTES.fetch_add(text.len(), Relaxed);
        show(&text);
    }
}

fn show(text: &str) {
    let mut stdout = io::stdout();
    // The judge closes the pipe when it has seen enough.
    let _ = stdout.write_all(text.as_bytes()).and(stdout.flush());
}
