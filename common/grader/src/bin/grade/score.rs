//! Plain `cargo grade`: the table, the score and what to do next.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use grader::{Course, Judge, Report, Request, Status, Summary};

use crate::say;

#[derive(Args)]
pub struct Options {
    /// Grade only these exercises, and explain each
    #[arg(value_name = "NAME")]
    names: Vec<String>,
    /// How to print the grades
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    /// Fail exercises that are not started, too (as GRADE_STRICT=1 does)
    #[arg(long)]
    strict: bool,
    /// Grade the model answers
    #[arg(long)]
    solutions: bool,
    /// Grade this file as the answer to the one exercise named
    #[arg(long, conflicts_with = "solutions", requires = "names")]
    file: Option<PathBuf>,
    /// Pick other random inputs
    #[arg(long, default_value_t = grader::DEFAULT_SEED)]
    seed: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Json,
}

pub fn run(course: &Course, options: &Options) -> Result<ExitCode> {
    ensure!(options.file.is_none() || options.names.len() == 1, "--file goes with one exercise");
    for name in &options.names {
        course.judge(name)?;
    }
    let is_chosen = |judge: &&Judge| {
        let mut named = options.names.iter().filter_map(|name| course.judge(name).ok());
        options.names.is_empty() || named.any(|named| named.about.name == judge.about.name)
    };
    let jobs = course
        .judges
        .iter()
        .filter(is_chosen)
        .map(|judge| Ok((judge, request(course, judge, options)?)));
    let summary = Summary::new(grader::grade_all(&jobs.collect::<Result<Vec<_>>>()?)?);

    say(&match options.format {
        Format::Json => serde_json::to_string(&summary)? + "\n",
        Format::Text if options.names.is_empty() => overview(&summary),
        Format::Text => {
            summary.exercises.iter().map(Report::to_text).collect::<Vec<_>>().join("\n")
        }
    })?;
    let strict = options.strict || grader::is_strict();
    let failed = summary.exercises.iter().any(|report| report.fails(strict));
    Ok(ExitCode::from(u8::from(failed)))
}

fn request(course: &Course, judge: &Judge, options: &Options) -> Result<Request> {
    let mut request = Request { seed: options.seed, ..course.request(judge) };
    if let Some(file) = &options.file {
        ensure!(file.is_file(), "there is no file {}", file.display());
        request.file = file.display().to_string();
        request.source = file.clone();
    } else if options.solutions {
        request.file = judge.about.solution_file();
        request.source = course.workspace.root.join(&request.file);
        ensure!(request.source.is_file(), "this copy of the course has no {}", request.file);
    }
    Ok(request)
}

/// The table, an explanation of each exercise that is started and wrong, and the next step.
pub fn overview(summary: &Summary) -> String {
    let wrong = summary.exercises.iter().filter(|report| report.status.is_failure(false));
    let explanations: String = wrong.map(|report| report.to_text() + "\n").collect();
    format!("{explanations}{}{}", summary.to_table(), next_step(&summary.exercises))
}

pub fn next_step(reports: &[Report]) -> String {
    let wrong = reports.iter().find(|report| report.status.is_failure(false));
    let unstarted = reports.iter().find(|report| report.status == Status::NotStarted);
    match (wrong, unstarted) {
        (Some(report), _) => format!(
            "Next: fix {}. For its details alone: cargo grade {}\n",
            report.file, report.name
        ),
        (None, Some(report)) => {
            format!("Next: open {} and do what its comment asks.\n", report.file)
        }
        (None, None) => "Every exercise passes.\n".into(),
    }
}
