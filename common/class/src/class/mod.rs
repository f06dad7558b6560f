//! `cargo grade class`: from a download of submissions to marks.

mod alike;
mod cache;
mod feedback;
mod marking;
mod marks_file;
mod options;
mod report;
mod summary;

use std::process::ExitCode;

use anyhow::{Result, bail};

use crate::download::{self, Download, Submission, Syllabus};
use crate::roster::{Gradebook, Mark, Roster};
use crate::{course, say};
use cache::Cache;
use marks_file::{Entered, MarksFile};
pub use options::Options;

/// The status is 1 if some student has no score that can be signed.
pub fn run(options: &Options) -> Result<ExitCode> {
    options.check()?;
    let roster = options.roster.as_deref().map(Roster::read).transpose()?;
    let for_gradebook = roster.as_ref().filter(|_| options.gradebook.is_some());
    let gradebook =
        for_gradebook.map(|it| Gradebook::of(it, options.column.as_deref())).transpose()?;
    let whole = course::whole()?;
    let mut assigned = whole.clone().assign(Some(&options.marking.assignment(&whole)?))?.built()?;
    // Once the work is handed in, there is no task left to spoil.
    assigned.exercises.iter_mut().for_each(|exercise| exercise.withholds_line = false);
    let syllabus = Syllabus { whole: &whole.exercises, assigned: &assigned.exercises };

    let download = Download::read(&options.download, &syllabus)?;
    eprintln!("{}", summary::found(&download));
    crate::confine::warning().inspect(|warning| eprintln!("warning: {warning}"));
    let mut everyone = match &roster {
        Some(roster) => roster.seat(download.submissions)?,
        None => download.submissions,
    };
    download::tell_namesakes_apart(&mut everyone);
    let only = options.only.as_deref().map(|student| find(student, &everyone)).transpose()?;
    let folders = options.feedback.as_deref().map(|top| feedback::folders(top, &everyone));
    let open_marks = || options.csv.as_deref().map(|it| MarksFile::open(it, &syllabus)).transpose();
    let mut seed = options.marking.seed;
    if let Some(marks) = open_marks()? {
        marks.places(&everyone)?;
        seed = marks.seed(seed, only.is_some())?;
    }
    let seed = seed.or_else(|| folders.iter().flatten().find_map(|folder| feedback::seed(folder)));
    let folder = options.cache.clone().unwrap_or(whole.workspace.target.join("marks"));
    let finds_lines = options.html.is_some() || options.feedback.is_some();
    let cache = Cache::open(folder, &whole, seed.unwrap_or(course::CLASS_SEED), finds_lines)?;

    let class =
        marking::mark(&everyone, only, &assigned.exercises, &cache, &assigned.workspace.runtime())?;
    // Opened again, since the instructor may have typed in it meanwhile.
    let Entered { scores, mut notes } = match open_marks()? {
        Some(marks) => marks.enter(&class, &everyone)?,
        None => {
            let scores = class.students.iter().map(|it| it.score().map(|it| it.to_string()));
            Entered { scores: scores.collect(), notes: Vec::new() }
        }
    };
    notes.extend(
        download.strays.iter().map(|file| format!("{file} is no student's, and was left out")),
    );
    if let Some((gradebook, path)) = gradebook.zip(options.gradebook.as_ref()) {
        let marks = everyone.iter().zip(&scores).filter_map(|(submission, score)| {
            let Submission { seat, handed_in, .. } = *submission;
            Some(Mark { seat: seat?, score: score.as_deref(), handed_in })
        });
        notes.extend(gradebook.write(path, &Vec::from_iter(marks), class.max_score())?);
    }
    if let Some(folders) = &folders {
        notes.extend(feedback::write(folders, &class)?);
    }
    if let Some(path) = &options.html {
        notes.extend(report::write(path, &class, &whole.workspace.root, &notes)?);
    }

    say(&summary::of(&class, &notes));
    for path in
        [&options.csv, &options.gradebook, &options.html, &options.feedback].into_iter().flatten()
    {
        say(&format!("Wrote {}\n", path.display()));
    }
    eprint!("{}", summary::failures(&class));
    let unsigned = scores.iter().filter(|score| score.is_none()).count();
    if unsigned > 0 {
        let students = common::words::counted(unsigned, "student");
        eprintln!(
            "error: no score to sign for {students}; mend what is named above, and run this again"
        );
    }
    Ok(ExitCode::from(u8::from(unsigned > 0)))
}

/// The index of the one student who has this name or ID.
fn find(student: &str, everyone: &[Submission]) -> Result<usize> {
    let student = student.trim_end_matches(['/', '\\']);
    let is_also = |it: &Submission| {
        [&it.id, &it.other_id].into_iter().chain(&it.other_names).any(|name| name == student)
    };
    let mut others = (0..everyone.len()).filter(|&index| is_also(&everyone[index]));
    match (everyone.iter().position(|it| it.student == student), others.next(), others.next()) {
        (Some(index), ..) | (None, Some(index), None) => Ok(index),
        _ => {
            let names: Vec<&str> = everyone.iter().map(|it| &*it.student).collect();
            bail!("there is no student called {student:?}. Choose from: {}", names.join(", "))
        }
    }
}
