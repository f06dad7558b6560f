//! Compiles an exercise with plain `rustc`, against a tiny stand-in for `common`.

use std::fs::{self, File};
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use tempfile::TempDir;
use wait_timeout::ChildExt;

use super::runtime::{compiled_runtime, write_files};
use super::toolchain::{NO_RUSTC, rustc};
use crate::Request;
use crate::source::{self, Signature};

/// The runtime knows the student's lines by this name.
pub const STUDENT_FILE: &str = "student_exercise.rs";
const CALLER_FILE: &str = "the_graders_call.rs";
const LONGEST_COMPILATION: Duration = Duration::from_secs(60);

/// A compiled exercise, deleted when dropped.
pub struct Program {
    pub(super) folder: TempDir,
    pub(super) launcher: Option<PathBuf>,
    /// Whether its steps are counted. If not, only the clock and the memory limit stop it.
    pub is_counted: bool,
    /// Whether any of its work may take no steps.
    pub has_uncounted_work: bool,
}

impl Program {
    /// What rustc said as it compiled this, and its listing if `--emit=mir` asked for one.
    pub fn messages_and_listing(&self) -> (String, String) {
        let read = |name| fs::read_to_string(self.folder.path().join(name)).unwrap_or_default();
        (read("messages"), read("exercise.mir"))
    }

    pub(super) fn executable(&self) -> PathBuf {
        let name = format!("exercise{}", std::env::consts::EXE_SUFFIX);
        self.folder.path().join(name)
    }
}

pub enum Build {
    Built(Program),
    /// What rustc said, with `STUDENT_FILE` for the file's name.
    Refused(String),
    OutOfTime,
}

/// Compiles the counting copy of `source`. A refusal is of `source` itself, so that errors quote it.
/// An error is a failure of the tools, and says nothing about `source`.
pub fn build(source: &str, signature: &Signature, request: &Request) -> Result<Build> {
    let compile = |text: &str, flags: &[&str]| compile(text, signature, flags, request);
    let copy = source::instrument(source);
    if let Some(copy) = &copy {
        match compile(copy, &[])? {
            Build::Refused(_) => {}
            build => return Ok(build),
        }
    }
    let plain = match compile(source, &[])? {
        Build::Built(plain) => Program { is_counted: false, has_uncounted_work: true, ..plain },
        failure => return Ok(failure),
    };
    // The file may forbid something harmless that the copy does.
    Ok(match copy.map(|copy| compile(&copy, &["--cap-lints=allow"])).transpose()? {
        Some(Build::Built(counted)) => Build::Built(counted),
        _ => Build::Built(plain),
    })
}

/// rustc's `messages` as the student should see them.
pub fn diagnostics(messages: &str, file: &str, signature: &Signature) -> String {
    let errors = messages.split_inclusive("\n\n");
    let (of_call, of_file): (Vec<&str>, Vec<&str>) = errors
        .filter(|error| !error.starts_with("error: aborting"))
        .partition(|error| error.contains(&format!("--> {CALLER_FILE}")));
    let mut text = of_file.concat().replace(STUDENT_FILE, file);
    if !of_call.is_empty() {
        let needed =
            format!("The grader calls this, so keep it as it was:\n    pub {}", signature.text);
        text = if text.starts_with("error") { format!("{needed}\n\n{text}") } else { needed };
    }
    text.trim_end().to_owned()
}

fn caller(signature: &Signature) -> String {
    let call = signature.call();
    format!(
        "#![forbid(unsafe_code)]\n#[path = \"{STUDENT_FILE}\"] mod exercise;\n\
         fn main() {{ use common::{{Cell, Grid, __grade::Plain}}; common::__grade::serve(|input| {{\n{call}\n}}) }}\n"
    )
}

/// Compiles `text` as it is, with more `flags` for rustc.
pub fn compile(
    text: &str,
    signature: &Signature,
    flags: &[&str],
    request: &Request,
) -> Result<Build> {
    let cache = std::path::absolute(&request.cache)?;
    let mut library = std::ffi::OsString::from("common=");
    library.push(compiled_runtime(&request.runtime)?);
    fs::create_dir_all(&cache).with_context(|| format!("cannot create {}", cache.display()))?;
    let folder = TempDir::with_prefix_in("run-", cache)?;
    let has_uncounted_work = source::has_uncounted_work(text);
    let program = Program {
        folder,
        launcher: request.launcher.clone(),
        is_counted: true,
        has_uncounted_work,
    };
    let folder = program.folder.path();
    let text = source::as_module(text, "exercise");
    write_files(folder, &[(STUDENT_FILE, &text), (CALLER_FILE, &caller(signature))])?;

    let messages = folder.join("messages");
    let mut compiler = rustc(folder)
        .args(["-Copt-level=0", "-Cdebug-assertions=on", "-Coverflow-checks=on"])
        .args([CALLER_FILE, "--crate-name=exercise", "-Cstrip=debuginfo", "--extern"])
        .arg(library)
        .args(flags)
        .stderr(File::create(&messages)?)
        .spawn()
        .context(NO_RUSTC)?;
    let Some(status) = compiler.wait_timeout(LONGEST_COMPILATION)? else {
        compiler.kill()?;
        compiler.wait()?;
        return Ok(Build::OutOfTime);
    };
    if status.success() {
        return Ok(Build::Built(program));
    }
    let messages =
        String::from_utf8_lossy(&fs::read(messages)?).replace("crate::exercise::", "crate::");
    if status.code() != Some(1) || !is_about_the_code(&messages) {
        let start = Vec::from_iter(messages.lines().take(12)).join("\n");
        bail!(
            "the compiler, the linker or the disk failed ({status}), so there is no mark:\n{start}"
        );
    }
    Ok(Build::Refused(messages))
}

/// Whether rustc's `messages`, as text or as JSON, point at a line, and not for want of a library.
fn is_about_the_code(messages: &str) -> bool {
    const BROKEN_LIBRARY: [&str; 5] = ["E0460", "E0461", "E0463", "E0514", "E0786"];
    let points_into = |file: &&str| {
        let mut places = messages.split(file).skip(1).filter_map(|rest| rest.strip_prefix(':'));
        places.any(|place| place.starts_with(|first: char| first.is_ascii_digit()))
    };
    [STUDENT_FILE, CALLER_FILE].iter().any(points_into)
        && !BROKEN_LIBRARY.iter().any(|code| messages.contains(&format!("error[{code}]")))
        && !messages.contains("error: extern location")
}
