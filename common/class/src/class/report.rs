//! The class report: one page, with no script, that says what the next lecture should address.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use askama::Template;
use common::words::counted;
use grader::{Exercise, Report, Status};

use super::alike::{self, Group};
use super::marking::{Class, Marked};
use crate::{course, files};

const SIGNATURE: &str = r#"<meta name="generator" content="cargo grade class">"#;

const STATUSES: [Status; 5] =
    [Status::Passed, Status::Partial, Status::Failed, Status::DoesNotCompile, Status::NotStarted];

#[derive(Template)]
#[template(path = "report.html")]
struct Page<'a> {
    class: &'a Class<'a>,
    notes: &'a [String],
    alike: Vec<Group<'a>>,
}

/// Students who have a repair or a named mistake in common.
#[derive(Default)]
struct Topic<'a> {
    name: &'a str,
    meaning: &'a str,
    exercises: BTreeSet<&'a str>,
    /// Each with the line at fault, where one is proved.
    students: BTreeMap<&'a str, Vec<String>>,
}

pub fn require_replaceable(path: &Path) -> Result<()> {
    let is_ours = |text: String| text.is_empty() || text.contains(SIGNATURE);
    ensure!(
        !path.exists() || fs::read_to_string(path).is_ok_and(is_ours),
        "{} is not a class report; give another file, or delete it",
        path.display()
    );
    Ok(())
}

/// The page ends in its own digest. An earlier one that no longer fits its digest is kept, and the
/// note that is returned says where.
pub fn write(path: &Path, class: &Class, root: &Path, notes: &[String]) -> Result<Option<String>> {
    let sealed = |page: &str| format!("{page}\n<!-- {} -->\n", files::digest(page));
    let earlier = fs::read_to_string(path).unwrap_or_default();
    let is_intact = earlier.rsplit_once("\n<!-- ").is_some_and(|(page, _)| sealed(page) == earlier);
    let backup = (!earlier.is_empty() && !is_intact).then(|| grader::back_up(path)).transpose()?;
    files::write(
        path,
        sealed(&Page { class, notes, alike: alike::groups(class, root) }.render()?),
    )?;
    Ok(backup.map(|it| {
        format!("{} may have been edited, and is kept as {}", path.display(), it.display())
    }))
}

impl<'a> Page<'a> {
    fn overview(&self) -> String {
        let Class { students, exercises, seed, .. } = self.class;
        let mut scores: Vec<u32> = students.iter().filter_map(Marked::score).collect();
        scores.sort_unstable();
        let text = format!(
            "{}, {}, seed {seed}.",
            counted(students.len(), "student"),
            course::extent(exercises)
        );
        let (Some(least), Some(most)) = (scores.first(), scores.last()) else { return text };
        let median = mean(&scores[(scores.len() - 1) / 2..=scores.len() / 2]);
        format!("{text} Mean {:.1}, median {median}, from {least} to {most}.", mean(&scores))
    }

    fn repairs(&self) -> Vec<Topic<'a>> {
        self.topics(|report| match &report.repair {
            Some(repair) => vec![(&**repair, "")],
            None => Vec::new(),
        })
    }

    /// The wrong answers for which no repair was found.
    fn unrepaired(&self) -> Vec<Topic<'a>> {
        self.topics(|report| {
            let is_wrong = matches!(report.status, Status::Failed | Status::Partial);
            Vec::from_iter(
                (is_wrong && report.repair.is_none()).then_some(("no small repair was found", "")),
            )
        })
    }

    fn mistakes(&self) -> Vec<Topic<'a>> {
        self.topics(|report| {
            let explained = |name: &'a String| {
                let mention = report.message.rsplit_once(&format!("`{name}`: "));
                (&**name, mention.and_then(|(_, rest)| rest.lines().next()).unwrap_or_default())
            };
            report.mistakes.iter().map(explained).collect()
        })
    }

    /// The commonest first. `of` gives the name and the meaning of each that a report has.
    fn topics(&self, of: impl Fn(&'a Report) -> Vec<(&'a str, &'a str)>) -> Vec<Topic<'a>> {
        let mut topics: BTreeMap<&str, Topic> = BTreeMap::new();
        for Marked { submission, reports, .. } in &self.class.students {
            for report in reports {
                for (name, meaning) in of(report) {
                    let topic = topics.entry(name).or_insert(Topic { name, ..Topic::default() });
                    topic.meaning = topic.meaning.max(meaning);
                    topic.exercises.insert(&report.name);
                    let proved = report.faults.iter().filter(|fault| fault.proved);
                    let lines = proved.map(|fault| format!("{}.rs:{}", report.name, fault.line));
                    topic.students.entry(&submission.student).or_default().extend(lines.take(1));
                }
            }
        }
        let mut topics = Vec::from_iter(topics.into_values());
        topics.sort_by_key(|topic| Reverse(topic.students.len()));
        topics
    }

    fn reports(&self, exercise: &Exercise) -> Vec<&'a Report> {
        self.class.students.iter().filter_map(|student| student.report(&exercise.name)).collect()
    }

    fn mean_of(&self, exercise: &Exercise) -> String {
        let scores: Vec<u32> = self.reports(exercise).iter().map(|report| report.score).collect();
        match exercise.points {
            0 => "practice".into(),
            _ if scores.is_empty() => String::new(),
            most => format!("{:.1} of {most}", mean(&scores)),
        }
    }

    /// How many students have each status that any has.
    fn statuses(&self, exercise: &Exercise) -> Vec<(&'static str, usize)> {
        let reports = self.reports(exercise);
        let count = |status: Status| {
            (status.label(), reports.iter().filter(|it| it.status == status).count())
        };
        STATUSES.into_iter().map(count).filter(|&(_, count)| count > 0).collect()
    }
}

fn mean(scores: &[u32]) -> f64 {
    scores.iter().copied().map(f64::from).sum::<f64>() / scores.len() as f64
}

/// What the table of scores shows for a report.
fn sign(report: &Report) -> String {
    match (report.status, report.max_score) {
        (Status::NotStarted, _) => "–".into(),
        (Status::Passed, 0) => "✓".into(),
        (_, 0) => "✗".into(),
        _ => report.score.to_string(),
    }
}
