//! What a file's name says: which exercise it answers, and in a flat download whose it is.

/// A name such as `queens.rs`, or a later copy of it: `Queens-1.rs`, `queens (2).rs`.
#[derive(Debug, PartialEq, Eq)]
pub struct Answer {
    /// In lower case, with `_` between its words.
    pub stem: String,
    /// 0 for the original.
    pub copy: u64,
}

impl Answer {
    /// `None` unless it is a Rust file. Notepad adds `.txt` unasked.
    pub fn of(file_name: &str) -> Option<Self> {
        let name = file_name.to_lowercase();
        let stem = name.strip_suffix(".txt").unwrap_or(&name).strip_suffix(".rs")?;
        let numbered = stem.trim_end_matches(')').rsplit_once(['-', '(', ' ']);
        let numbered = numbered.and_then(|(stem, copy)| Some((stem, copy.parse().ok()?)));
        let (stem, copy) = numbered.unwrap_or((stem, 0));
        Some(Self { stem: stem.trim_end().replace(['-', ' '], "_"), copy })
    }
}

/// A file in a course site's download, which has no folders.
#[derive(Debug, PartialEq, Eq)]
pub struct Upload<'a> {
    pub student: String,
    /// Tells namesakes apart. It may be empty.
    pub id: &'a str,
    /// A later upload has a higher one.
    pub number: u64,
    /// What the student called the file.
    pub file_name: String,
}

impl<'a> Upload<'a> {
    /// `exercises` are the names of all in the course.
    pub fn of(file_name: &'a str, exercises: &[&str]) -> Option<Self> {
        let parts: Vec<&str> = file_name.split('_').collect();
        let upload = Self::numbered(&parts).or_else(|| Self::prefixed(&parts, exercises));
        upload.filter(|upload| !upload.student.is_empty())
    }

    /// `student_123_456_queens-1.rs` as Canvas names it, with `LATE` before the numbers if it was;
    /// or Moodle's `Student_123_assignsubmission_file_queens.rs`.
    fn numbered(parts: &[&'a str]) -> Option<Self> {
        let is_number = |part: &str| part.parse::<u64>().is_ok();
        let split = |at: usize| match parts[at..] {
            [id, "assignsubmission", "file", _, ..] => Some((at, id, 0, &parts[at + 3..])),
            [id, number, next, ..] if is_number(id) && !is_number(next) => {
                Some((at, id, number.parse().ok()?, &parts[at + 2..]))
            }
            _ => None,
        };
        let (at, id, number, file_name) = (1..parts.len()).find_map(split)?;
        let is_late = at > 1 && parts[at - 1].eq_ignore_ascii_case("late");
        let student = parts[..at - usize::from(is_late)].join("_");
        Some(Self { student, id, number, file_name: file_name.join("_") })
    }

    /// `student_queens.rs`. The longest exercise wins, so `ana_bitmask_queens.rs` is Ana's.
    fn prefixed(parts: &[&str], exercises: &[&str]) -> Option<Self> {
        let file_name = |at: usize| parts[at..].join("_");
        let is_exercise = |&at: &usize| {
            Answer::of(&file_name(at)).is_some_and(|answer| exercises.contains(&&*answer.stem))
        };
        let at = (0..parts.len()).find(is_exercise)?;
        Some(Self { student: parts[..at].join("_"), id: "", number: 0, file_name: file_name(at) })
    }
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    #[test]
    fn a_copy_answers_the_same_exercise() {
        let names =
            ["right_down.rs", "Right-Down-1.rs", "right_down (2).RS", "right down 3.rs.txt"];
        for (name, copy) in names.into_iter().zip(0..) {
            assert_eq!(Answer::of(name), Some(Answer { stem: "right_down".into(), copy }));
        }
        assert_eq!(Answer::of("right_down.rs.1.bak"), None);
    }

    #[test]
    fn a_flat_name_gives_the_student_and_the_file() {
        let read = |name| {
            let upload = Upload::of(name, &["queens", "bitmask_queens"]);
            upload.map(|it| format!("{}|{}|{}|{}", it.student, it.id, it.number, it.file_name))
        };
        for (name, expected) in [
            ("ana_123_456_queens-1.rs", Some("ana|123|456|queens-1.rs")),
            ("de_la_peña_LATE_1_2_bitmask_queens.rs", Some("de_la_peña|1|2|bitmask_queens.rs")),
            ("group_7_123_456_work.zip", Some("group_7|123|456|work.zip")),
            ("ana_1_2_week_3_4_notes.pdf", Some("ana|1|2|week_3_4_notes.pdf")),
            ("Ana Li_9_assignsubmission_file_queens.rs", Some("Ana Li|9|0|queens.rs")),
            ("ana_bitmask_queens.rs", Some("ana||0|bitmask_queens.rs")),
            ("bitmask_queens.rs", None),
            ("marks.csv", None),
        ] {
            assert_eq!(read(name).as_deref(), expected, "{name}");
        }
    }
}
