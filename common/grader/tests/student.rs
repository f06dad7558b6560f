//! Works through a copy of the course with the commands that a student types.

mod sandbox;

use grader::{Report, Status};
use pretty_assertions::assert_eq;
use sandbox::Sandbox;

/// One test, since each stage builds on the files that the last one left.
#[test]
fn a_student_goes_from_a_fresh_clone_to_full_marks() {
    let course = Sandbox::new();
    let summary = course.summary();
    assert_eq!((summary.score, summary.max_score), (0, 100));
    assert!(summary.exercises.iter().all(|report| report.status == Status::NotStarted));
    let [first, second, ..] = summary.exercises.as_slice() else { panic!("too few exercises") };

    unstarted_is_ignored_unless_strict(&course, first);
    a_broken_exercise_stops_no_other(&course, first, second);
    hints_come_one_at_a_time(&course, first);
    reset_keeps_every_version(&course, second);
    watch_grades_each_save(&course, second);
    an_assignment_chooses_exercises_and_points(&course, first, second);
    check(course.cargo("grade --solutions --strict"), 0, "Score: 100 of 100");
    check(course.cargo("grade hint no_such_exercise"), 2, &first.name);
}

#[track_caller]
fn check((status, output): (i32, String), wanted_status: i32, phrase: &str) -> String {
    assert!(status == wanted_status && output.contains(phrase), "status {status}:\n{output}");
    output
}

fn test_of(exercise: &Report) -> String {
    format!("test --workspace --test {}", exercise.name)
}

fn unstarted_is_ignored_unless_strict(course: &Sandbox, exercise: &Report) {
    check(course.cargo(&test_of(exercise)), 0, "ignored (not started)");
    check(course.cargo("grade"), 0, &format!("Next: open {}", exercise.file));
    check(course.cargo("grade --strict"), 1, "Score: 0 of 100");
    let strict = sandbox::run(course.command(&test_of(exercise)).env("GRADE_STRICT", "1"));
    check(strict, 101, "Not started");
}

fn a_broken_exercise_stops_no_other(course: &Sandbox, right: &Report, broken: &Report) {
    course.save(&right.file, &course.solution(&right.file));
    course.save(&broken.file, "pub fn oops(");
    check(course.cargo(&test_of(right)), 0, &format!("{0} of {0} points", right.max_score));
    let output = check(course.cargo(&test_of(broken)), 101, &format!("{}:1:", broken.file));
    assert!(output.contains("To see them all: cargo grade"));
    check(course.cargo("grade"), 1, &format!("Score: {} of 100", right.max_score));
    assert_eq!(course.summary().exercises[1].status, Status::DoesNotCompile);
}

fn hints_come_one_at_a_time(course: &Sandbox, exercise: &Report) {
    let hint = || course.cargo(&format!("grade hint {}", exercise.name));
    assert!(!check(hint(), 0, "Hint 1 of 3").contains("Hint 2"));
    assert!(!check(hint(), 0, "Hint 2 of 3").contains("Hint 3"));
    check(hint(), 0, "last hint");
    check(hint(), 0, "Hint 3 of 3");
}

fn reset_keeps_every_version(course: &Sandbox, exercise: &Report) {
    let reset = || course.cargo(&format!("grade reset {}", exercise.name));
    for (number, version) in [(1, "first try"), (2, "second try")] {
        course.save(&exercise.file, version);
        check(reset(), 0, &format!("{}.{number}.bak", exercise.file));
    }
    check(reset(), 0, "already");
    assert_eq!(course.read(&format!("{}.1.bak", exercise.file)), "first try");
    assert_eq!(course.read(&format!("{}.2.bak", exercise.file)), "second try");
    assert_eq!(course.summary().exercises[1].status, Status::NotStarted);
}

fn watch_grades_each_save(course: &Sandbox, exercise: &Report) {
    let mut watch = course.watch();
    course.save(&exercise.file, &course.read(&exercise.file).replace("todo!()", "panic!()"));
    assert!(watch.next_verdict().contains("panics"));
    assert!(course.read(&format!("target/replays/{}.html", exercise.name)).contains("panic!()"));
    course.save(&exercise.file, &course.solution(&exercise.file));
    assert!(watch.next_verdict().contains("Passed on all"));
}

fn an_assignment_chooses_exercises_and_points(course: &Sandbox, kept: &Report, left_out: &Report) {
    course.save("assignment.toml", &format!("version = 1\n[points]\n{} = 40\n", kept.name));
    check(course.cargo("grade"), 0, "Score: 40 of 40");
    check(course.cargo(&test_of(kept)), 0, "40 of 40 points");
    check(course.cargo(&test_of(left_out)), 0, "not in this assignment");
    course.save("assignment.toml", "version = 1\n[points]\nmisspelt = 40\n");
    check(course.cargo("grade"), 2, "misspelt");
    std::fs::remove_file(course.root.join("assignment.toml")).unwrap();
}
