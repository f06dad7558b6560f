//! Hands the instructor's subcommands on to `common/class`, which a student then never builds.

use std::env;
use std::ffi::OsString;
use std::process::{self, ExitCode};

use anyhow::{Context, Result};
use clap::{Args, Subcommand};

#[derive(Subcommand)]
pub enum Command {
    /// For instructors: write the students' copy of the course
    Handout(Unread),
    /// For instructors: mark a folder of submissions
    Class(Unread),
    /// For instructors: write an autograder for Gradescope
    Gradescope(Unread),
}

#[derive(Args)]
#[command(disable_help_flag = true)]
pub struct Unread {
    /// Put --help after the subcommand to see them
    #[arg(allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

pub fn run() -> Result<ExitCode> {
    let status = process::Command::new(env::var_os("CARGO").unwrap_or("cargo".into()))
        .args(["run", "--quiet", "--package", "backtracking-class", "--"])
        .args(env::args_os().skip(1))
        .status()
        .context("cannot run cargo")?;
    Ok(ExitCode::from(status.code().and_then(|code| u8::try_from(code).ok()).unwrap_or(2)))
}
