//! Talks to a built judge, which needs nothing but `rustc`: no Cargo and no workspace.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;

use crate::harness::{ABOUT_FLAG, GRADE_FLAG};
use crate::{About, Report, Request, Status};

/// The executable of one exercise's test target. It can be copied anywhere.
#[derive(Clone, Debug)]
pub struct Judge {
    /// Where it is.
    pub executable: PathBuf,
    /// What it says about its exercise. In a `Course`, the points are the assignment's.
    pub about: About,
}

impl Judge {
    /// The judge at `executable`.
    pub fn open(executable: &Path) -> Result<Judge> {
        let about = ask(executable, ABOUT_FLAG, &[])?;
        Ok(Judge { executable: executable.into(), about })
    }

    /// Grades one file. Whatever is wrong with the file is in the report; an error means that
    /// the grading itself went wrong.
    pub fn grade(&self, request: &Request) -> Result<Report> {
        match ask(&self.executable, GRADE_FLAG, &serde_json::to_vec(request)?) {
            // Only parsing recurses as deeply as a student's file tells it to.
            Err(error) if error.to_string().contains("has overflowed its stack") => {
                let message = format!("{} nests too deeply to be read.", request.file);
                Ok(Report::zero(&self.about.name, request, Status::DoesNotCompile, message))
            }
            report => report.with_context(|| format!("cannot grade {}", request.file)),
        }
    }
}

fn ask<T: DeserializeOwned>(executable: &Path, flag: &str, question: &[u8]) -> Result<T> {
    let mut judge = Command::new(executable)
        .arg(flag)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .with_context(|| format!("cannot run {}", executable.display()))?;
    judge.stdin.take().expect("it is piped").write_all(question)?;
    let output = judge.wait_with_output()?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "{}", complaint.trim().trim_start_matches("error: "));
    Ok(serde_json::from_slice(&output.stdout)?)
}
