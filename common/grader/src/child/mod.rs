//! Compiles a student's file with `rustc` and runs it in a child process, which is told the
//! inputs and never the answers.

mod build;
mod launch;
mod outcome;
mod run;
mod runtime;
mod toolchain;
mod trial;

pub use build::{Build, Program, STUDENT_FILE, build, compile, diagnostics};
pub use outcome::{Ending, Limit, Outcome};
pub use runtime::compiled_runtime;
pub use trial::{Trial, Tried};
