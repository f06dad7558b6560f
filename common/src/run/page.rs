//! `--html FILE`: records the lesson's search and writes the page that replays it.

use std::fs::{File, OpenOptions};
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use super::solve::Run;
use crate::output::{svg, tell};
use crate::program::{Erratum, Lesson, Program, Request};
use crate::replay::{self, MOST_STEPS, Replay, Step};
use crate::trace::Recorder;
use crate::{Error, Meter, Stop, refuse, words};

/// Past this, a cell is a pixel or two.
const LONGEST_SIDE: usize = 256;

pub(super) fn write(program: &dyn Program, request: Request, path: &Path) -> Result<(), Error> {
    let scene = program.scene();
    svg::require_drawable(&scene, LONGEST_SIDE, "--html")?;
    // Each solution is a step, so a lesson that keeps its solutions needs room for no more.
    let limit = Some(request.limit.unwrap_or(u64::MAX).min(MOST_STEPS as u64 + 1));
    let lesson = program.lesson(Request { count: false, limit, ..request })?;
    let mut file = claim(path)?;

    let source = lesson.source;
    let (steps, cut_short) = record(lesson, limit)?;
    let replay = Replay {
        title: program.title(),
        scene,
        file: source.file.into(),
        source: source.text.into(),
        steps,
        cut_short,
        remark: match program.erratum() {
            Some(Erratum::Warning(warning)) => Some(format!("Warning: {warning}.")),
            Some(Erratum::Note(_)) | None => None,
        },
        first_wrong_step: None,
    };
    replace(&mut file, &replay.to_html()).map_err(|error| cannot_write(path, &error))?;

    let steps = words::counted(replay.steps.len(), "step");
    let part = if cut_short { "the first " } else { "" };
    tell(format!("note: wrote {part}{steps} to {}; open it in a browser", path.display()));
    Ok(())
}

/// Returns the steps, and whether there were more than a page holds.
fn record(lesson: Lesson, limit: Option<u64>) -> Result<(Vec<Step>, bool), Error> {
    let (mut steps, mut cut_short) = (Vec::new(), false);
    let recorder = Recorder::new(lesson.narrator, |step| {
        cut_short = steps.len() == MOST_STEPS;
        if cut_short {
            return Err(Stop);
        }
        steps.push(step);
        Ok(())
    });
    let run = Run { limit, meter: &Meter::default(), recorder: Some(recorder) };
    run.perform(lesson.plan.work, &mut |_| {})?;
    Ok((steps, cut_short))
}

/// Opens the file without changing it, if it is new, empty or an earlier page.
fn claim(path: &Path) -> Result<File, Error> {
    const ENOUGH_TO_TELL: u64 = 256;
    let name = path.display();
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        refuse!("{name} is a folder or a device; give --html a file name, such as search.html");
    }
    let mut beginning = Vec::new();
    let file = (OpenOptions::new().read(true).write(true).create(true).truncate(false).open(path))
        .and_then(|file| (&file).take(ENOUGH_TO_TELL).read_to_end(&mut beginning).map(|_| file))
        .map_err(|error| cannot_write(path, &error))?;
    if !beginning.is_empty() && !replay::is_page(&beginning) {
        refuse!("{name} exists and is not a replay page; give --html another name, or delete it");
    }
    Ok(file)
}

fn replace(file: &mut File, page: &str) -> io::Result<()> {
    file.set_len(0)?;
    file.rewind()?;
    file.write_all(page.as_bytes())
}

fn cannot_write(path: &Path, error: &io::Error) -> Error {
    Error::new(format!(
        "cannot write {}: {error}; give --html a file in a folder that exists and is writable",
        path.display()
    ))
}
