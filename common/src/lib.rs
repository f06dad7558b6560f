//! What every puzzle shares.
//!
//! A lesson needs two things from here: a [`Grid`] to work on, and a [`Search`] to tell what it
//! finds. An exercise needs only the grid.
//!
//! The hidden modules turn a lesson into a command. They serve this workspace alone and may
//! change in any release.

mod grid;
mod search;

pub use grid::{Cell, Grid};
pub use search::{Call, Search, Solution, Stop};

#[doc(hidden)]
pub mod board;
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod counts;
mod error;
#[doc(hidden)]
pub mod input;
#[doc(hidden)]
pub mod marking;
#[doc(hidden)]
pub mod memory;
mod meter;
#[doc(hidden)]
pub mod mistakes;
#[doc(hidden)]
pub mod options;
#[doc(hidden)]
pub mod output;
#[doc(hidden)]
pub mod parse;
#[doc(hidden)]
pub mod problem;
#[doc(hidden)]
pub mod program;
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod run;
#[doc(hidden)]
pub mod scene;
#[doc(hidden)]
pub mod sketch;
#[doc(hidden)]
pub mod tally;
#[doc(hidden)]
pub mod trace;
#[doc(hidden)]
pub mod value;
#[doc(hidden)]
pub mod words;

#[doc(hidden)]
pub use {
    error::Error,
    grid::{Access, Observer},
    meter::Meter,
};

/// The grader compiles exercises against these files alone.
#[doc(hidden)]
pub const SOURCES: [(&str, &str); 2] =
    [("grid.rs", include_str!("grid.rs")), ("value.rs", include_str!("value.rs"))];
