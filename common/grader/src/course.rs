//! The exercises that count in a workspace, once its assignment file is applied.

use std::path::Path;
use std::sync::Mutex;
use std::thread;

use anyhow::{Context, Result};

use crate::{Assignment, Judge, Report, Request, Workspace};

/// A workspace and the judges of its assignment.
pub struct Course {
    /// Where it is.
    pub workspace: Workspace,
    /// In course order, each with the assignment's points.
    pub judges: Vec<Judge>,
}

impl Course {
    /// The course around `folder`, under its own assignment file if it has one.
    pub fn open(folder: &Path) -> Result<Course> {
        let (workspace, judges) = Workspace::open(folder)?;
        let assignment = Assignment::read(&workspace.root.join(Assignment::FILE))?;
        Course { workspace, judges }.assign(assignment.as_ref())
    }

    /// Keeps the exercises of `assignment`, at its points.
    pub fn assign(mut self, assignment: Option<&Assignment>) -> Result<Course> {
        for name in assignment.iter().flat_map(|assignment| assignment.points.keys()) {
            let exact = &self.judge(name).context("the assignment file is wrong")?.about.name;
            anyhow::ensure!(exact == name, "in the assignment file, write {name:?} as {exact}");
        }
        self.judges.retain_mut(|judge| {
            let points = Assignment::points_for(assignment, &judge.about);
            judge.about.points = points.unwrap_or(0);
            points.is_some()
        });
        Ok(self)
    }

    /// The judge of the exercise called `name`; `right-down` and its file's path will do too.
    pub fn judge(&self, name: &str) -> Result<&Judge> {
        let stem = Path::new(name).file_stem().unwrap_or_default().to_string_lossy();
        let found = self.judges.iter().find(|judge| judge.about.name == stem.replace('-', "_"));
        found.with_context(|| {
            let names: Vec<&str> = self.judges.iter().map(|judge| &*judge.about.name).collect();
            format!("there is no exercise called {name:?}. Choose from: {}", names.join(", "))
        })
    }

    /// The request that grades the student's own file with `judge`.
    pub fn request(&self, judge: &Judge) -> Request {
        self.workspace.request(&judge.about, judge.about.points)
    }
}

/// Grades each file with its judge, on all cores, and reports in the same order.
pub fn grade_all(jobs: &[(&Judge, Request)]) -> Result<Vec<Report>> {
    let mut reports: Vec<Option<Result<Report>>> = jobs.iter().map(|_| None).collect();
    let queue = Mutex::new(jobs.iter().zip(&mut reports));
    let next_job = || queue.lock().expect("taking a job does not panic").next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some(((judge, request), report)) = next_job() {
                    *report = Some(judge.grade(request));
                }
            });
        }
    });
    reports.into_iter().flatten().collect()
}
