//! The child's side of grading: calls a student's function on each input and reports how it ended.
//!
//! These files are not modules of the grader. It embeds them as text and compiles them, with the
//! grid, into the small `common` crate that an exercise is built against. They use only `std`.

mod json;
mod memory;
mod meter;
mod record;

pub use meter::{enter, print, step};
pub use record::{Argument, Opaque, Visible};

use std::fs::{self, File};
use std::io::Write;
use std::sync::{Mutex, OnceLock};
use std::time::Duration;
use std::{env, panic, process, thread};

use crate::grid::Grid;
use json::Json;

/// The same on every system, and far more than the deepest recursion that the meter allows.
const STACK_BYTES: usize = 256 << 20;
const LARGEST_ANSWER_BYTES: usize = 2 << 20;

static OUTCOMES: OnceLock<File> = OnceLock::new();
static LAST_PANIC: Mutex<String> = Mutex::new(String::new());

/// One line of the inputs file: a step limit, a memory limit, then the arguments.
pub struct Input {
    words: std::vec::IntoIter<String>,
}

impl Input {
    fn word(&mut self) -> String {
        self.words.next().expect("the judge sends every argument")
    }

    /// The next argument, which is a number.
    pub fn number(&mut self) -> usize {
        self.word().parse().expect("the judge sends a number")
    }

    /// The next argument, which is a board.
    pub fn board(&mut self, is_mutable: bool) -> Grid<bool> {
        let (rows, cols, digits) = (self.number(), self.number(), self.word());
        let mut board =
            Grid::from_fn(rows, cols, |(row, col)| digits.as_bytes()[row * cols + col] == b'1');
        record::watch(&mut board, is_mutable);
        board
    }

    /// Reports what the function returned, and the board as the function left it.
    pub fn finish(self, answer: &dyn Json, board: Option<&Grid<bool>>) {
        memory::set_limit(usize::MAX);
        let answer = answer.to_json();
        if answer.len() > LARGEST_ANSWER_BYTES {
            stop("HugeAnswer");
        }
        let board = board.map_or("null".into(), Json::to_json);
        report(&format!(r#"{{"Returned":{{"answer":{answer},"board":{board}}}}}"#));
    }
}

/// The child's `main`. Its arguments: inputs file, outcomes file, milliseconds, [events file].
pub fn serve(call: fn(Input)) {
    let arguments: Vec<String> = env::args().collect();
    let inputs = fs::read_to_string(&arguments[1]).expect("the judge wrote the inputs");
    OUTCOMES.get_or_init(|| File::create(&arguments[2]).expect("a writable folder"));
    let time = Duration::from_millis(arguments[3].parse().expect("a number of milliseconds"));
    if let Some(events) = arguments.get(4) {
        record::start(File::create(events).expect("a writable folder"));
    }
    panic::set_hook(Box::new(remember_panic));

    let worker = thread::Builder::new().stack_size(STACK_BYTES).spawn(move || {
        inputs.lines().for_each(|line| run_one(call, line));
        process::exit(0);
    });
    worker.expect("a thread for the exercise");
    thread::sleep(time);
    stop("OutOfTime");
}

fn run_one(call: fn(Input), line: &str) {
    let words: Vec<String> = line.split(' ').map(String::from).collect();
    let mut input = Input { words: words.into_iter() };
    meter::start(input.number());
    memory::start(input.number());
    if panic::catch_unwind(|| call(input)).is_err() {
        memory::set_limit(usize::MAX);
        let message = LAST_PANIC.lock().map(|message| json::quote(&message));
        report(&format!(r#"{{"Panicked":{}}}"#, message.unwrap_or_default()));
    }
}

fn remember_panic(panic: &panic::PanicHookInfo) {
    if let Some(place) = panic.location().filter(|place| is_students(place)) {
        meter::set_line(place.line());
    }
    let payload = panic.payload();
    let message = (payload.downcast_ref::<&str>().copied())
        .or(payload.downcast_ref::<String>().map(String::as_str));
    if let Ok(mut last) = LAST_PANIC.lock() {
        *last = message.unwrap_or("no message").chars().take(300).collect();
    }
}

fn is_students(place: &panic::Location) -> bool {
    place.file().ends_with("student_exercise.rs")
}

fn report(ending: &str) {
    let (line, steps, bytes) = (meter::line(), meter::steps(), memory::in_use());
    let outcome = format!(r#"{{"ending":{ending},"line":{line},"steps":{steps},"bytes":{bytes}}}"#);
    write_line(&OUTCOMES, outcome);
}

/// One write a line, so that two threads that stop at once do not mix their lines.
fn write_line(file: &OnceLock<File>, line: String) {
    if let Some(mut file) = file.get() {
        file.write_all((line + "\n").as_bytes()).expect("room on the disk");
    }
}

/// Ends the process at a limit. The judge starts a new one for the inputs that remain.
fn stop(limit: &str) -> ! {
    memory::set_limit(usize::MAX);
    report(&format!(r#"{{"Stopped":"{limit}"}}"#));
    process::exit(0)
}
