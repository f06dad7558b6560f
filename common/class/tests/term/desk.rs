//! An instructor's folder beside the real course, which the commands read and never change.

// The tests and the benchmark each use a part.
#![allow(dead_code)]

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;
use testkit::{Binary, Run};

pub const RIGHT_DOWN: &str = "maze/exercises/right_down.rs";
pub const QUEENS: &str = "nqueens/exercises/queens.rs";

pub struct Desk(TempDir);

impl Desk {
    /// With `week.toml`, an assignment of two exercises.
    pub fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.write("week.toml", "version = 1\n[points]\nright_down = 9\nqueens = 10\n");
        desk
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.0.path().join(file)
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.path(file)).expect(file)
    }

    pub fn write(&self, file: &str, text: &str) {
        fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        fs::write(self.path(file), text).unwrap();
    }

    /// Runs an instructor's command. A word that starts with `@` is a path on the desk.
    pub fn grade(&self, arguments: &str) -> Run {
        let word = |word: &str| match word.strip_prefix('@') {
            Some(file) => self.path(file).display().to_string(),
            None => word.to_owned(),
        };
        let words: Vec<String> = arguments.split(' ').map(word).collect();
        Binary(env!("CARGO_BIN_EXE_class")).run_with(words.iter().map(String::as_str), "")
    }

    /// Runs `program` in a folder of the desk. What it builds is kept for the next time.
    pub fn command(&self, folder: &str, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).current_dir(self.path(folder));
        let target = Path::new(env!("CARGO_TARGET_TMPDIR")).join("handout");
        command.env("CARGO_TARGET_DIR", target).env_remove("GRADE_STRICT");
        command
    }
}

/// Copies of the course share that build, so only one may use it at a time.
pub static SHARED_BUILD: std::sync::Mutex<()> = std::sync::Mutex::new(());

/// Asserts the exit status, and gives standard output.
#[track_caller]
pub fn ends_with(status: i32, command: &mut Command) -> String {
    let output = command.output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    assert_eq!(output.status.code(), Some(status), "{command:?}\n{out}{err}");
    out
}

pub fn course() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

pub fn model(exercise: &str) -> String {
    fs::read_to_string(course().join(exercise.replace("exercises", "solutions"))).unwrap()
}

/// An answer to `right_down` whose search is `body`.
pub fn right_down(body: &str) -> String {
    format!(
        "pub fn paths(rows: usize, cols: usize) -> Vec<String> {{\n    {body}\n}}\n\
         fn walk(path: String, rows: usize, cols: usize) -> Vec<String> {{\n\
             if rows == 1 && cols == 1 {{ return vec![path]; }}\n\
             let mut all = Vec::new();\n\
             if rows > 1 {{ all.extend(walk(path.clone() + \"D\", rows - 1, cols)); }}\n\
             if cols > 1 {{ all.extend(walk(path + \"R\", rows, cols - 1)); }}\n\
             all\n\
         }}\n"
    )
}

/// Every path, but backwards: 8 of 9 points.
pub const IN_REVERSE: &str = "walk(String::new(), rows, cols).into_iter().rev().collect()";
pub const SWAPPED: &str = "walk(String::new(), cols, rows)";
