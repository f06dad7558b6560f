//! Where a copy of the course keeps its files, and how its judges are built.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::report::{DEFAULT_SEED, DEFAULT_TIME_LIMIT};
use crate::{About, Judge, Request};

/// The folders of a copy of the course.
#[derive(Clone, Debug, Deserialize)]
pub struct Workspace {
    /// The folder of the top `Cargo.toml`.
    #[serde(rename = "workspace_root")]
    pub root: PathBuf,
    /// Cargo's target directory.
    #[serde(rename = "target_directory")]
    pub target: PathBuf,
}

/// The parts of `cargo metadata` that matter here.
#[derive(Deserialize)]
struct Metadata {
    #[serde(flatten)]
    workspace: Workspace,
    packages: Vec<Package>,
}

#[derive(Deserialize)]
struct Package {
    targets: Vec<Target>,
}

#[derive(Deserialize)]
struct Target {
    name: String,
    src_path: PathBuf,
}

/// A line of `cargo --message-format json` about something built.
#[derive(Deserialize)]
struct Artifact {
    target: Target,
    executable: PathBuf,
}

impl Target {
    fn is_judge(&self) -> bool {
        self.src_path.parent().is_some_and(|folder| folder.ends_with("tests/judges"))
    }
}

impl Workspace {
    /// The workspace around `folder`, and all its judges in course order, built if need be.
    pub fn open(folder: &Path) -> Result<(Workspace, Vec<Judge>)> {
        let output = cargo(folder).args(["metadata", "--no-deps", "--format-version=1"]).output();
        let output = output.context("cannot run cargo")?;
        ensure!(output.status.success(), "run this inside the course's folder");
        let Metadata { workspace, packages } = serde_json::from_slice(&output.stdout)?;
        let targets = packages.iter().flat_map(|package| &package.targets);
        let judges = workspace.build(targets.filter(|target| target.is_judge()).collect())?;
        Ok((workspace, judges))
    }

    fn build(&self, targets: Vec<&Target>) -> Result<Vec<Judge>> {
        ensure!(!targets.is_empty(), "{} has no exercises", self.root.display());
        // With `--workspace`, this shares everything that `cargo test` has built.
        let output = cargo(&self.root)
            .args(["test", "--workspace", "--no-run", "--quiet"])
            .arg("--message-format=json-render-diagnostics")
            .args(targets.iter().map(|target| format!("--test={}", target.name)))
            .output()?;
        ensure!(
            output.status.success(),
            "the course itself does not compile, which no exercise can cause. \
             Fix or undo your change to the file named above"
        );
        let lines = String::from_utf8_lossy(&output.stdout).into_owned();
        let artifacts =
            lines.lines().filter_map(|line| serde_json::from_str::<Artifact>(line).ok());
        let mut judges = artifacts
            .filter(|artifact| artifact.target.is_judge())
            .map(|artifact| Judge::open(&artifact.executable))
            .collect::<Result<Vec<_>>>()?;
        judges.sort_by_key(|judge| judge.about.position);
        Ok(judges)
    }

    /// The request that grades the student's own file here, for `points`.
    pub fn request(&self, about: &About, points: u32) -> Request {
        Request {
            source: self.root.join(about.file()),
            file: about.file(),
            points,
            seed: DEFAULT_SEED,
            time_limit: DEFAULT_TIME_LIMIT,
            cache: self.cache(),
            replay: Some(self.target.join("replays").join(format!("{}.html", about.name))),
        }
    }

    /// The grader's own folder in the target directory.
    pub fn cache(&self) -> PathBuf {
        self.target.join("grader")
    }
}

fn cargo(folder: &Path) -> Command {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.current_dir(folder).stdin(Stdio::null()).stderr(Stdio::inherit());
    cargo
}
