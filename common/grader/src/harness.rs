//! The `main` of a judge: a test under `cargo test`, and a small server for `cargo grade`.

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, io};

use anyhow::{Context, Result};
use libtest_mimic::{Arguments, Completion, Failed, Trial};

use crate::{About, Assignment, Exercise, Report, Status, Workspace, verdict};

/// Asks a judge to print its [`About`] as JSON.
pub const ABOUT_FLAG: &str = "--about-exercise";
/// Asks a judge to read a `Request` from standard input and print its [`Report`], as JSON.
pub const GRADE_FLAG: &str = "--grade-request";

/// Whether the environment asks for strict mode: `GRADE_STRICT` is set, and not to `0`.
pub fn is_strict() -> bool {
    env::var_os("GRADE_STRICT").is_some_and(|value| !value.is_empty() && value != "0")
}

/// Runs the judge of `exercise`, which belongs to the crate named `package`.
pub fn judge(package: &str, exercise: Exercise) -> ExitCode {
    let about = exercise.about(package);
    let result = match env::args().nth(1).as_deref() {
        Some(ABOUT_FLAG) => reply(&about),
        Some(GRADE_FLAG) => serve(&exercise, &about),
        _ => test(exercise, about),
    };
    result.unwrap_or_else(|error| {
        eprintln!("error: {error:#}");
        ExitCode::from(2)
    })
}

fn serve(exercise: &Exercise, about: &About) -> Result<ExitCode> {
    let request = serde_json::from_reader(io::stdin())?;
    reply(&verdict::grade(exercise, about, &request)?)
}

fn reply(answer: &impl serde::Serialize) -> Result<ExitCode> {
    serde_json::to_writer(io::stdout(), answer)?;
    Ok(ExitCode::SUCCESS)
}

fn test(exercise: Exercise, about: About) -> Result<ExitCode> {
    let workspace = workspace()?;
    // So that the paths in a report are the ones a student would type.
    env::set_current_dir(&workspace.root)?;
    let assignment = Assignment::read(Path::new(Assignment::FILE))?;
    let trial = Trial::ignorable_test(exercise.name, move || {
        let Some(points) = Assignment::points_for(assignment.as_ref(), &about) else {
            return Ok(Completion::ignored_with("not in this assignment"));
        };
        let report = verdict::grade(&exercise, &about, &workspace.request(&about, points));
        conclude(&report.map_err(|error| format!("{error:#}"))?)
    });
    Ok(libtest_mimic::run(&Arguments::from_args(), vec![trial]).exit_code())
}

fn conclude(report: &Report) -> Result<Completion, Failed> {
    if report.fails(is_strict()) {
        let advice = "Cargo stops at the first wrong exercise. To see them all: cargo grade";
        Err(format!("{}{advice}", report.to_text()).into())
    } else if report.status == Status::NotStarted {
        Ok(Completion::ignored_with(Status::NotStarted.label()))
    } else {
        print!("\n{}", report.to_text());
        Ok(Completion::Completed)
    }
}

/// Cargo runs a test in its crate's folder, from `target/debug/deps`.
fn workspace() -> Result<Workspace> {
    let root = env::current_dir()?.parent().map(PathBuf::from);
    let target = env::current_exe()?.ancestors().nth(3).map(PathBuf::from);
    let (root, target) = root.zip(target).context("run this judge with `cargo test`")?;
    Ok(Workspace { root, target })
}
