//! Marking: each kind of student gets the mark that it deserves.

use std::fs;

use pretty_assertions::assert_eq;

use crate::desk::{Desk, IN_REVERSE, QUEENS, RIGHT_DOWN, SWAPPED, course, model, right_down};

const MARK: &str = "class @in --assignment @week.toml --cache @cache --csv @marks.csv";

#[track_caller]
fn has_rows(desk: &Desk, rows: &[&str]) {
    let header = "\u{feff}student,score,max_score,right_down,queens";
    assert_eq!(desk.read("marks.csv"), format!("{header}\r\n{}\r\n", rows.join("\r\n")));
}

#[track_caller]
fn mentions(text: &str, phrases: &[&str]) {
    for phrase in phrases {
        assert!(text.contains(phrase), "expected {phrase:?} in:\n{text}");
    }
}

fn made_up_class() -> Desk {
    let desk = Desk::new();
    for student in ["right", "untouched", "tampering"] {
        desk.grade(&format!("handout @in/{student} --assignment @week.toml")).is_quiet();
    }
    fs::create_dir(desk.path("in/empty")).unwrap();
    let cheat = format!("include!({:?});", course().join("nqueens/solutions/queens.rs"));
    let sabotage = format!("fn main() {{ std::fs::write({:?}, \"\").unwrap() }}", desk.path("ran"));
    let files = [
        (&*format!("right/{RIGHT_DOWN}"), model(RIGHT_DOWN)),
        (&format!("right/{QUEENS}"), model(QUEENS)),
        (&format!("tampering/{QUEENS}"), cheat),
        ("tampering/maze/build.rs", sabotage),
        ("tampering/maze/tests/judges/right_down.rs", "fn main() {}".into()),
        ("tampering/assignment.toml", "version = 1\n[points]\nqueens = 99".into()),
        ("misplaced/solutions/queens.rs", model(QUEENS)),
        ("misplaced/src/right_down.rs", model(RIGHT_DOWN)),
        ("Zoë, partly/right_down.rs", right_down(IN_REVERSE)),
        ("Zoë, partly/week 3/Queens.rs", model(QUEENS)),
        ("=swapped&co/right_down.rs", right_down(SWAPPED)),
        ("doubled/right_down.rs", model(RIGHT_DOWN)),
        ("doubled/exercises/right_down.rs", right_down(SWAPPED)),
        ("runaway/right_down.rs", right_down("loop {}")),
        ("sleeping/right_down.rs", right_down("loop { std::thread::park() }")),
        ("broken/right_down.rs", right_down("oops")),
        ("broken/queens.rs", model(QUEENS) + &"// padding\n".repeat(200_000)),
    ];
    for (file, text) in files {
        desk.write(&format!("in/{file}"), &text);
    }
    desk
}

#[test]
fn a_made_up_class_goes_from_handout_to_marks() {
    let desk = made_up_class();
    let everything = format!("{MARK} --seed 7 --html @class.html --feedback @feedback");
    let run = desk.grade(&everything).says("no sandbox").says("again, alone");
    assert_eq!(run.status, Some(0));
    let rows = [
        "'=swapped&co,0,19,0,0",
        "\"Zoë, partly\",18,19,8,10",
        "broken,0,19,0,0",
        "doubled,0,19,0,0",
        "empty,0,19,0,0",
        "misplaced,0,19,0,0",
        "right,19,19,9,10",
        "runaway,0,19,0,0",
        "sleeping,0,19,0,0",
        "tampering,0,19,0,0",
        "untouched,0,19,0,0",
    ];
    has_rows(&desk, &rows);
    assert!(!desk.path("ran").exists());
    let reported = [
        "passed            Zoë, partly/week 3/Queens.rs",
        "broken/right_down.rs does not compile",
        "broken/queens.rs is over 256 KiB",
        "graded doubled/exercises/right_down.rs, not doubled/right_down.rs",
        "empty: no file for any exercise",
        "sleeping/right_down.rs ran out of time",
        "tampering/nqueens/exercises/queens.rs breaks the rule on imports",
        "11 files graded, 0 remembered",
    ];
    mentions(&run.out, &reported);
    let on_the_page = [
        "<b>rows-columns-swapped</b><br>the height and the width are mixed up",
        "<td>2</td><td>right_down</td><td>=swapped&amp;co, doubled</td>",
        ", partly, broken, right</td><td>queens</td>",
    ];
    mentions(&desk.read("class.html"), &on_the_page);
    let command = "cargo grade right_down --seed 7 --file right_down.graded.rs";
    mentions(&desk.read("feedback/doubled/feedback.txt"), &[command, "right_down.replay.html"]);
    mentions(&desk.read("feedback/doubled/right_down.replay.html"), &["cols, rows"]);

    mentions(&desk.grade(&everything).out, &["0 files graded, 11 remembered"]);
    has_rows(&desk, &rows);
}

#[test]
fn a_flat_download_is_marked_and_one_student_regraded() {
    let desk = Desk::new();
    desk.write("in/ana_1_10_right_down.rs", &right_down("oops"));
    desk.write("in/ana_1_11_right_down-1.rs", &right_down(IN_REVERSE));
    desk.write("in/li_LATE_2_12_queens.rs", &model(QUEENS));
    desk.write("in/li_3_13_work.zip", "");
    desk.write("in/index.html", "");
    let run = desk.grade(MARK);
    has_rows(&desk, &["ana,8,19,8,0", "li_2,10,19,0,10", "li_3,0,19,0,0"]);
    mentions(&run.out, &["li_3_13_work.zip is an archive", "index.html is no student's"]);

    desk.write("in/li_3_14_queens.rs", &model(QUEENS));
    fs::remove_file(desk.path("in/ana_1_11_right_down-1.rs")).unwrap();
    mentions(&desk.grade(&format!("{MARK} --only li_3")).out, &["0 files graded, 1 remembered"]);
    has_rows(&desk, &["ana,8,19,8,0", "li_2,10,19,0,10", "li_3,10,19,0,10"]);
    desk.grade(&format!("{MARK} --only bo")).is_refused("Choose from: ana, li_2, li_3");
}

#[test]
fn a_mark_is_remembered_only_for_its_seed_points_and_version() {
    let desk = Desk::new();
    desk.write("in/ana/right_down.rs", &model(RIGHT_DOWN));
    let grades_again =
        |options: &str| desk.grade(&format!("{MARK}{options}")).out.contains("1 file graded");
    assert_eq!(
        [grades_again(""), grades_again(""), grades_again(" --seed 2")],
        [true, false, true]
    );
    for entry in fs::read_dir(desk.path("cache")).unwrap().map(|entry| entry.unwrap().path()) {
        let newer = fs::read_to_string(&entry).unwrap().replace("\"version\":1", "\"version\":2");
        fs::write(entry, newer).unwrap();
    }
    assert!(grades_again(""));
    desk.write("week.toml", &desk.read("week.toml").replace('9', "3"));
    assert!(grades_again(""));
    has_rows(&desk, &["ana,3,13,3,0"]);
}

#[test]
#[cfg(unix)]
fn a_link_to_a_model_answer_earns_nothing() {
    let desk = Desk::new();
    desk.write("in/ana/notes.txt", "");
    let answer = course().join("nqueens/solutions/queens.rs");
    std::os::unix::fs::symlink(answer, desk.path("in/ana/queens.rs")).unwrap();
    mentions(&desk.grade(MARK).out, &["ana: 0 of 19", "ana/queens.rs was not read: it is a link"]);
}

#[test]
fn what_is_not_ours_is_not_overwritten() {
    let desk = Desk::new();
    desk.grade(MARK).is_refused("cannot open");
    desk.write("in/ana/notes.txt", "");
    desk.write("marks.csv", "student,score,max_score,right_down,queens,my comments\n");
    desk.grade(MARK).is_refused("has other columns");
    desk.grade("class @in --html @marks.csv").is_refused("is not a class report");
    desk.grade("class @in --feedback @in/feedback").is_refused("would pass for a submission");
    desk.grade("class @in --assignment @absent.toml").is_refused("there is no assignment file");
    desk.grade("gradescope @marks.csv").is_refused("is not an autograder");
    assert!(desk.read("marks.csv").contains("my comments"));
}
