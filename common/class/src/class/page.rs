//! The class report: one page, with no script, that says what the next lecture should address.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use anyhow::{Result, ensure};
use common::output::escape;
use common::words::counted;
use grader::{Report, Status};

use super::marking::{Class, Marked};

const TEMPLATE: &str = include_str!("../../templates/report.html");
const SIGNATURE: &str = r#"<meta name="generator" content="cargo grade class">"#;

const STATUSES: [Status; 5] =
    [Status::Passed, Status::Partial, Status::Failed, Status::DoesNotCompile, Status::NotStarted];

pub fn require_replaceable(path: &Path) -> Result<()> {
    let is_ours = |text: String| text.is_empty() || text.contains(SIGNATURE);
    ensure!(
        !path.exists() || fs::read_to_string(path).is_ok_and(is_ours),
        "{} is not a class report; give another file, or delete it",
        path.display()
    );
    Ok(())
}

pub fn of(class: &Class) -> String {
    let remark = |(student, remark)| cells(&[student, remark]);
    let sections = [
        overview(class),
        section("Mistakes", &["Mistake", "Students", "In", "Who"], mistakes(class)),
        section("Exercises", &["Exercise", "Mean", "", "Students"], exercises(class)),
        section("For a look", &["Student", "What"], class.remarks().map(remark).collect()),
        section("Identical files", &["Students", "Exercises"], identical(class)),
        "<p>Spacing and comment lines are ignored. Short answers can agree by chance.</p>".into(),
        scores(class),
        format!("<h2>Files graded</h2>{}", class.students.iter().map(details).collect::<String>()),
    ];
    TEMPLATE.replace("{signature}", SIGNATURE).replace("{body}", &sections.join("\n"))
}

fn overview(class: &Class) -> String {
    let mut scores: Vec<u32> = class.students.iter().map(|student| student.summary.score).collect();
    scores.sort_unstable();
    let count = scores.len();
    let median = mean(scores[(count - 1) / 2..=count / 2].iter().copied());
    format!(
        "<p>{}, {}, seed {}. Mean <b>{:.1}</b>, median <b>{median}</b>, from {} to {}.</p>",
        counted(count, "student"),
        class.extent,
        class.seed,
        mean(scores.iter().copied()),
        scores[0],
        scores[count - 1]
    )
}

fn mean(scores: impl ExactSizeIterator<Item = u32>) -> f64 {
    let count = scores.len() as f64;
    scores.map(f64::from).sum::<f64>() / count
}

fn section(title: &str, columns: &[&str], rows: Vec<String>) -> String {
    if rows.is_empty() {
        return format!("<h2>{title}</h2><p>None.</p>");
    }
    let head: String =
        columns.iter().map(|name| format!("<th><span>{}</span></th>", escape(name))).collect();
    let rows: String = rows.iter().map(|row| format!("<tr>{row}</tr>\n")).collect();
    let id = title.to_lowercase().replace(' ', "-");
    format!("<h2>{title}</h2><div id=\"{id}\"><table><tr>{head}</tr>\n{rows}</table></div>")
}

fn cells(texts: &[&str]) -> String {
    texts.iter().map(|text| format!("<td>{}</td>", escape(text))).collect()
}

fn listed<'a>(names: impl IntoIterator<Item = &'a str>) -> String {
    names.into_iter().collect::<Vec<_>>().join(", ")
}

/// The style sheet's name for a status.
fn style(status: Status) -> String {
    status.label().replace(' ', "-")
}

fn reports(class: &Class) -> impl Iterator<Item = (&Marked, &Report)> {
    class
        .students
        .iter()
        .flat_map(|student| student.summary.exercises.iter().map(move |it| (student, it)))
}

/// The commonest first.
fn mistakes(class: &Class) -> Vec<String> {
    let mut made: BTreeMap<&str, (&str, BTreeSet<&str>, BTreeSet<&str>)> = BTreeMap::new();
    for (student, report) in reports(class) {
        for name in &report.mistakes {
            let (meaning, students, exercises) = made.entry(name).or_default();
            let mention = report.message.rsplit_once(&format!("`{name}`: "));
            *meaning = mention.and_then(|(_, rest)| rest.lines().next()).unwrap_or(meaning);
            students.insert(&student.submission.student);
            exercises.insert(&report.name);
        }
    }
    let mut made = Vec::from_iter(made);
    made.sort_by_key(|(_, (_, students, _))| Reverse(students.len()));
    let row = |(name, (meaning, students, exercises)): (&str, (&str, BTreeSet<&str>, _))| {
        let rest = cells(&[&students.len().to_string(), &listed(exercises), &listed(students)]);
        format!("<td><b>{}</b><br>{}</td>{rest}", escape(name), escape(meaning))
    };
    made.into_iter().map(row).collect()
}

fn exercises(class: &Class) -> Vec<String> {
    let row = |(index, first): (usize, &Report)| {
        let all = || class.students.iter().map(|student| &student.summary.exercises[index]);
        let (mut bar, mut legend) = (String::new(), Vec::new());
        for status in STATUSES {
            let count = all().filter(|report| report.status == status).count();
            if count > 0 {
                bar += &format!("<i class=\"{}\" style=\"flex:{count}\"></i>", style(status));
                legend.push(format!("{count} {}", status.label()));
            }
        }
        let mean = match first.max_score {
            0 => "practice".into(),
            most => format!("{:.1} of {most}", mean(all().map(|report| report.score))),
        };
        let (left, right) = (cells(&[&first.name, &mean]), cells(&[&legend.join(", ")]));
        format!("{left}<td><div class=\"bar\">{bar}</div></td>{right}")
    };
    class.students[0].summary.exercises.iter().enumerate().map(row).collect()
}

/// The groups that share the most exercises first. Untouched stubs and empty files are no copies.
fn identical(class: &Class) -> Vec<String> {
    let mut authors: BTreeMap<(&str, String), Vec<&str>> = BTreeMap::new();
    for (Marked { submission, .. }, report) in reports(class) {
        let Some(file) = submission.files.get(&report.name) else { continue };
        let text = String::from_utf8_lossy(&file.bytes);
        let lines = text.lines().filter(|line| !line.trim_start().starts_with("//"));
        let code: String = lines.flat_map(str::split_whitespace).collect();
        if report.status != Status::NotStarted && !code.is_empty() {
            authors.entry((&report.name, code)).or_default().push(&submission.student);
        }
    }
    let mut groups: BTreeMap<Vec<&str>, Vec<&str>> = BTreeMap::new();
    for ((exercise, _), students) in authors.into_iter().filter(|(_, students)| students.len() > 1)
    {
        groups.entry(students).or_default().push(exercise);
    }
    let mut groups = Vec::from_iter(groups);
    groups.sort_by_key(|(_, exercises)| Reverse(exercises.len()));
    groups
        .into_iter()
        .map(|(students, exercises)| cells(&[&listed(students), &listed(exercises)]))
        .collect()
}

fn scores(class: &Class) -> String {
    let exercises = class.students[0].summary.exercises.iter().map(|report| &*report.name);
    let columns: Vec<&str> = ["Student", "Score"].into_iter().chain(exercises).collect();
    let cell = |report: &Report| {
        let (style, label) = (style(report.status), report.status.label());
        let score = match (report.status, report.max_score) {
            (Status::NotStarted, _) => "–".into(),
            (Status::Passed, 0) => "✓".into(),
            (_, 0) => "✗".into(),
            _ => report.score.to_string(),
        };
        format!("<td class=\"{style}\" title=\"{label}\">{score}</td>")
    };
    let row = |Marked { submission, summary }: &Marked| {
        let marks: String = summary.exercises.iter().map(cell).collect();
        cells(&[&submission.student, &summary.score.to_string()]) + &marks
    };
    section("Scores", &columns, class.students.iter().map(row).collect())
}

fn details(Marked { submission, summary }: &Marked) -> String {
    let row = |report: &Report| {
        let path = submission.files.get(&report.name).map_or("no file", |file| &file.path);
        let (status, mistakes) = (report.status.label(), report.mistakes.join(", "));
        format!("<tr>{}</tr>", cells(&[&report.name, path, status, &mistakes]))
    };
    let rows: String = summary.exercises.iter().map(row).collect();
    let student = escape(&submission.student);
    format!("<details><summary>{student}</summary><table>{rows}</table></details>\n")
}
