//! Grades the course's exercises.
//!
//! Each exercise has a *judge*: a test target that describes an [`Exercise`] and hands it to
//! [`judge()`]. A judge does not contain the student's code. It reads the file, checks the rule on
//! imports, compiles it with `rustc`, runs it in a child process and marks the answers:
//!
//! ```text
//! cargo test ─────────────┐               inputs
//!                         ├─> judge ───────────────> child (the student's function)
//! cargo grade ─ Request ──┘     │   <───────────────
//!             <─ Report ────────┘         answers
//! ```
//!
//! Tools start from [`Course::open`], or from [`Judge::open`] where there is no workspace.
//! This library serves the course's own judges and tools, and may change in any release.

mod assignment;
pub mod boards;
mod case;
mod child;
mod course;
mod exercise;
mod harness;
mod judge;
pub mod proofs;
mod replay;
mod report;
mod source;
mod value;
mod verdict;
mod workspace;

pub use assignment::Assignment;
pub use case::{Budget, Case, Prediction, Puzzle, Wanted};
pub use course::{Course, grade_all};
pub use exercise::{About, Exercise};
pub use fastrand::Rng;
pub use harness::{is_strict, judge};
pub use judge::Judge;
pub use report::{DEFAULT_SEED, DEFAULT_TIME_LIMIT, Report, Request, Status, Summary};
pub use value::Value;
pub use workspace::Workspace;
