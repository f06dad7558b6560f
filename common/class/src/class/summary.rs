//! What the terminal shows once a class is marked.

use common::words::counted;

use super::marking::{Class, Marked};

/// Each student's files and marks, then what needs a look, then the totals.
pub fn of(class: &Class, strays: &[String]) -> String {
    let mut text: String = class.students.iter().map(student).collect();
    let strays = strays.iter().map(|file| format!("  {file} is no student's, and was left out\n"));
    let remarks = class.remarks().map(|(student, remark)| format!("  {student}: {remark}\n"));
    let concerns: String = remarks.chain(strays).collect();
    if !concerns.is_empty() {
        text += &format!("\nFor a look:\n{concerns}");
    }
    let Class { extent, seed, graded, remembered, .. } = class;
    let (students, graded) = (counted(class.students.len(), "student"), counted(*graded, "file"));
    text + &format!(
        "\n{students}, {extent}, seed {seed}: {graded} graded, {remembered} remembered.\n"
    )
}

fn student(Marked { submission, summary }: &Marked) -> String {
    let mut text = format!("{}: {} of {}\n", submission.student, summary.score, summary.max_score);
    for report in &summary.exercises {
        if let Some(file) = submission.files.get(&report.name) {
            let points = format!("{}/{}", report.score, report.max_score);
            text += &format!("  {points:>7}  {:16}  {}\n", report.status.label(), file.path);
        }
    }
    text
}

impl Class {
    /// Each with its student's name.
    pub fn remarks(&self) -> impl Iterator<Item = (&str, &str)> {
        self.students.iter().flat_map(|Marked { submission, .. }| {
            submission.remarks.iter().map(|remark| (&*submission.student, &**remark))
        })
    }
}
