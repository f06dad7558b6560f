//! A copy of the workspace to play the student in, so that the real exercises are never touched.

// The test and the benchmark each use a part.
#![allow(dead_code)]

use std::fs;
use std::io::{BufRead, BufReader, Lines};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};

use grader::Summary;

pub struct Sandbox {
    pub root: PathBuf,
}

impl Sandbox {
    /// A fresh copy. Only its build is kept from last time, and shared with other sandboxes.
    pub fn new() -> Sandbox {
        let root = Path::new(env!("CARGO_TARGET_TMPDIR")).join("student");
        for entry in fs::read_dir(&root).into_iter().flatten().flatten() {
            if entry.file_name() != "target" {
                remove(&entry.path());
            }
        }
        remove(&root.join("target/grader"));
        copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), &root);
        Sandbox { root }
    }

    /// Runs Cargo with `arguments`, split at spaces; gives its status and all that it printed.
    pub fn cargo(&self, arguments: &str) -> (i32, String) {
        run(&mut self.command(arguments))
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut cargo = Command::new(env!("CARGO"));
        cargo.args(arguments.split(' ')).current_dir(&self.root);
        cargo.env("CARGO_TARGET_DIR", self.root.join("target")).env_remove("GRADE_STRICT");
        cargo
    }

    pub fn summary(&self) -> Summary {
        let output = self.command("grade --format json").stderr(Stdio::inherit()).output().unwrap();
        serde_json::from_slice(&output.stdout).unwrap()
    }

    pub fn read(&self, file: &str) -> String {
        fs::read_to_string(self.root.join(file)).unwrap()
    }

    /// The model answer to the exercise in `file`.
    pub fn solution(&self, file: &str) -> String {
        self.read(&file.replace("/exercises/", "/solutions/"))
    }

    pub fn save(&self, file: &str, text: &str) {
        fs::write(self.root.join(file), text).unwrap();
    }

    /// Starts `cargo grade watch`, and waits until it is watching.
    pub fn watch(&self) -> Watch {
        // Without Cargo in between, so that killing it leaves nothing running on any system.
        let mut grade = Command::new(env!("CARGO_BIN_EXE_grade"));
        grade
            .arg("watch")
            .current_dir(&self.root)
            .env("CARGO_TARGET_DIR", self.root.join("target"));
        let mut child = grade.stdout(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stdout.take().unwrap()).lines();
        let mut watch = Watch { child, lines };
        watch.next_verdict();
        watch
    }
}

pub struct Watch {
    child: Child,
    lines: Lines<BufReader<ChildStdout>>,
}

impl Watch {
    pub fn next_verdict(&mut self) -> String {
        let lines = self.lines.by_ref().map(Result::unwrap);
        lines.take_while(|line| !line.starts_with("Watching")).collect::<Vec<_>>().join("\n")
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

pub fn run(command: &mut Command) -> (i32, String) {
    let output = command.output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text)
}

fn remove(path: &Path) {
    let _ = fs::remove_dir_all(path).or_else(|_| fs::remove_file(path));
}

/// Keeps each file's time, so that Cargo rebuilds only what has changed.
fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let (name, metadata) = (entry.file_name(), entry.metadata().unwrap());
        let is_build = entry.path().join("CACHEDIR.TAG").exists();
        if is_build || ["target", ".git", "node_modules"].iter().any(|&skipped| name == skipped) {
            continue;
        }
        if metadata.is_dir() {
            copy_folder(&entry.path(), &to.join(name));
        } else {
            fs::write(to.join(&name), fs::read(entry.path()).unwrap()).unwrap();
            let copy = fs::File::options().write(true).open(to.join(name)).unwrap();
            copy.set_modified(metadata.modified().unwrap()).unwrap();
        }
    }
}
