//! A folder for each student: the explanations, the files that were graded, and their replays.

use std::fs;
use std::path::Path;

use anyhow::Result;
use grader::Report;

use super::marking::{Class, Marked};
use crate::files;

pub fn write(folder: &Path, class: &Class) -> Result<()> {
    for student in &class.students {
        let folder = folder.join(&student.submission.student);
        files::write(&folder.join("feedback.txt"), letter(student, class.seed))?;
        for report in &student.summary.exercises {
            let source = student.submission.files.get(&report.name).map(|file| file.bytes.clone());
            let replay = report.replay.as_ref().map(fs::read).transpose()?;
            for (name, bytes) in [(graded_name(report), source), (replay_name(report), replay)] {
                match bytes {
                    Some(bytes) => files::write(&folder.join(name), bytes)?,
                    // One from an earlier run would contradict the letter. Mostly there is none.
                    None => drop(fs::remove_file(folder.join(name))),
                }
            }
        }
    }
    Ok(())
}

/// Not the exercise's own name, so that it can never replace a student's file.
fn graded_name(report: &Report) -> String {
    format!("{}.graded.rs", report.name)
}

fn replay_name(report: &Report) -> String {
    format!("{}.replay.html", report.name)
}

fn letter(Marked { submission, summary }: &Marked, seed: u64) -> String {
    let mut text = format!("Feedback for {}\n\n{}\n", submission.student, summary.to_table());
    text += &format!(
        "The random inputs came from seed {seed}. To reproduce the whole mark, run this in your \
         copy of the course:\n    cargo grade --seed {seed}\n\
         The commands below grade exactly what was marked; first copy the .graded.rs files there.\n"
    );
    text.extend(submission.remarks.iter().map(|remark| format!("\nNote: {remark}\n")));
    for report in &summary.exercises {
        let Some(file) = submission.files.get(&report.name) else { continue };
        let replay = report.replay.as_ref().map(|_| replay_name(report).into());
        text += &format!(
            "\n{}\n{}Graded: {}\nTo reproduce it: cargo grade {} --seed {seed} --file {}\n",
            "-".repeat(72),
            Report { replay, ..report.clone() }.to_text(),
            file.path,
            report.name,
            graded_name(report)
        );
    }
    text
}
