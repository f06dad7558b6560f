//! The roster's identifying columns and the marks, as the system that exported it imports them.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use csv::QuoteStyle;

use super::Roster;
use super::headings::{CANVAS, END_OF_LINE, LAST_MODIFIED, spelled, title};
use crate::files;
use crate::system::System;
use crate::table::{self, Row, Table, as_text, cell, number, plain};

pub struct Gradebook<'a> {
    roster: &'a Roster,
    heading: String,
    /// `None` if the import is to make it.
    column: Option<usize>,
}

/// What goes into one student's row.
pub struct Mark<'a> {
    pub seat: usize,
    /// `None` if there is no mark to sign yet.
    pub score: Option<&'a str>,
    pub handed_in: bool,
}

impl<'a> Gradebook<'a> {
    /// `given` is a column's heading, or only the title in it.
    pub fn of(roster: &'a Roster, given: Option<&str>) -> Result<Self> {
        let (Table { name, header, .. }, system) = (&roster.table, roster.columns.system);
        let is_open = |column: &usize| {
            !roster.columns.identify(*column) && !header[*column].trim().is_empty()
        };
        let open: Vec<usize> = (0..header.len()).filter(is_open).collect();
        let those = |test: &dyn Fn(&str) -> bool| -> Vec<usize> {
            open.iter().copied().filter(|&column| test(header[column].trim())).collect()
        };
        let graded = those(&|heading| title(heading, system).is_some());
        let choices = if graded.is_empty() { &open } else { &graded };
        let choices = choices.iter().map(|&column| format!("{:?}", header[column]));
        let choices = format!("It has: {}", choices.collect::<Vec<_>>().join(", "));
        let fitting = match given {
            Some(given) => Some(those(&|heading| plain(heading) == plain(given)))
                .filter(|exact| !exact.is_empty())
                .unwrap_or_else(|| those(&|it| title(it, system).map(plain) == Some(plain(given)))),
            None => graded,
        };
        let heading = match (&fitting[..], given, system) {
            (&[column], ..) => {
                return Ok(Self {
                    roster,
                    heading: spelled(&header[column]),
                    column: Some(column),
                });
            }
            ([], None, None) => "Score".into(),
            ([], Some(given), None | Some(System::Canvas)) => given.into(),
            ([], Some(given), Some(System::Brightspace)) => {
                format!("{} Points Grade", title(given, system).unwrap_or(given))
            }
            ([], Some(given), Some(system)) => bail!(
                "{name} has no column {given:?}, and {system} imports marks only into one that it \
                 exported. {choices}"
            ),
            _ => bail!("say with --column which column of {name} the marks are for. {choices}"),
        };
        ensure!(
            roster.table.column(&[&heading]).is_none(),
            "{heading:?} says who a student is; give another --column"
        );
        Ok(Self { roster, heading, column: None })
    }

    /// Refuses to replace a file that is no gradebook.
    pub fn require_replaceable(path: &Path) -> Result<()> {
        let is_empty = path.metadata().map_or(true, |file| file.len() == 0);
        let is_ours =
            || Roster::read(path).is_ok_and(|it| it.table.column(&["max_score"]).is_none());
        ensure!(
            is_empty || is_ours(),
            "{} is not a gradebook; give another file, or delete it",
            path.display()
        );
        Ok(())
    }

    /// Returns what a person should look at before importing it.
    pub fn write(&self, path: &Path, marks: &[Mark], max_score: u32) -> Result<Vec<String>> {
        let Roster { table: export, columns, students } = self.roster;
        let (heading, mut notes) = (&self.heading, Vec::new());
        let header: Row = export.header.iter().map(|heading| spelled(heading)).collect();
        let mut table = Table::new(String::new(), self.row(&header, heading, END_OF_LINE));
        match self.points() {
            Some(points) if points != f64::from(max_score) => notes.push(format!(
                "{heading:?} is out of {points}, but the marks are out of {max_score} and are not scaled"
            )),
            _ if self.column.is_none() => notes.push(format!("{heading:?} is a new column")),
            _ => {}
        }
        if columns.system == Some(System::Canvas) {
            let points = self.points().unwrap_or(max_score.into()).to_string();
            table.rows.push(self.row(&[], &points, ""));
            table.rows[0][0] = "Points Possible".into();
        }
        for Mark { seat, score, handed_in } in marks {
            let student = &students[*seat];
            let earlier = cell(&student.row, self.column);
            let is_marked = number(earlier).is_some();
            let is_kept = ["ex", "exempt"].contains(&&*plain(earlier))
                || is_marked && !handed_in && *score == Some("0");
            let score = score.filter(|_| !is_kept).unwrap_or(earlier);
            if is_kept || is_marked && number(earlier) != number(score) {
                let fate = if is_kept { "stays".into() } else { format!("becomes {score}") };
                notes.push(format!("{}: the {earlier} in {} {fate}", student.name, export.name));
            }
            let score = number(score).map_or_else(|| as_text(score), |score| score.to_string());
            table.rows.push(self.row(&student.row, &score, "#"));
        }
        let is_quoted = columns.system == Some(System::Blackboard);
        let bytes =
            table.to_bytes(if is_quoted { QuoteStyle::Always } else { QuoteStyle::Necessary })?;
        if std::fs::read(path).is_ok_and(|earlier| !earlier.is_empty() && earlier != bytes) {
            let backup = grader::back_up(path).context("cannot keep the earlier gradebook")?;
            notes.push(format!("the earlier {} is kept as {}", path.display(), backup.display()));
        }
        files::write(path, bytes)?;
        Ok(notes)
    }

    /// What the import needs of a row of the export, with `mark` in its column.
    fn row(&self, exported: &[String], mark: &str, end_of_line: &str) -> Row {
        let Roster { table, columns, .. } = self.roster;
        let all = 0..table.header.len();
        let modified = table.column(&[LAST_MODIFIED]);
        let kept: Vec<usize> = match columns.system {
            Some(System::Canvas) => {
                CANVAS.iter().filter_map(|it| table.column(&[it])).chain(self.column).collect()
            }
            // In another language, there is no telling which of Moodle's columns are required.
            Some(System::Moodle) if modified.is_none() => all.collect(),
            _ => all
                .filter(|&it| columns.identify(it) || [self.column, modified].contains(&Some(it)))
                .collect(),
        };
        let text = |column| match cell(exported, column) {
            _ if Some(column) == self.column => mark.into(),
            "-" => "-".into(),
            text if columns.identify(column) => as_text(table::id(text)),
            text => as_text(text),
        };
        let mut row: Row = kept.into_iter().map(text).collect();
        row.extend(self.column.is_none().then(|| as_text(mark)));
        row.extend((columns.system == Some(System::Brightspace)).then(|| end_of_line.into()));
        row
    }

    /// What the export says that the column is out of.
    fn points(&self) -> Option<f64> {
        let Roster { table, columns, students } = self.roster;
        let after = |label: &str| {
            self.heading.split_once(label)?.1.trim_start().split([' ', '>', ']']).next()
        };
        let points = match columns.system? {
            System::Canvas => {
                let is_points = |row: &&Row| row.iter().any(|cell| plain(cell) == "pointspossible");
                cell(table.rows.iter().find(is_points)?, self.column)
            }
            System::Moodle => cell(&students[0].row, table.column(&["Maximum grade"])),
            System::Blackboard => after("Total Pts:")?,
            System::Brightspace => after("MaxPoints:")?,
        };
        number(points)
    }
}
