//! The students' copy: what it holds, and that it works.

use std::fs;

use pretty_assertions::assert_eq;
use walkdir::WalkDir;

use crate::desk::{Desk, QUEENS, RIGHT_DOWN, SHARED_BUILD, course, ends_with, model};

#[test]
fn a_handout_builds_grades_itself_and_can_hand_itself_out() {
    let (desk, _build) = (Desk::new(), SHARED_BUILD.lock());
    let choice = "--exercises right_down,queens --practice --points queens=12";
    let run = desk.grade(&format!("handout @out {choice} --assignment @new.toml")).is_quiet();
    assert!(run.out.contains("right_down       0  a lesson all but answers it"), "{}", run.out);
    assert_eq!(desk.read("new.toml"), "version = 1\n\n[points]\nqueens = 12\nright_down = 0\n");
    assert_eq!(desk.read("out/assignment.toml"), desk.read("new.toml"));

    let cargo =
        |status, arguments| ends_with(status, &mut desk.command("out", env!("CARGO"), arguments));
    cargo(0, "test --locked");
    cargo(0, "test --locked -p backtracking-testkit --test docs -- links quoted");
    cargo(0, "fmt --all --check");
    assert!(cargo(1, "grade --strict").contains("Score: 0 of 12"));
    let stub = desk.read(&format!("out/{QUEENS}"));
    desk.write(&format!("out/{QUEENS}"), &model(QUEENS));
    assert!(cargo(0, "grade --strict").contains("Score: 12 of 12"));

    // This copy has no Git, an edited exercise, and an instructor's own files lying about.
    let private = ["marks.csv", "maze/answers/mine.rs", "nqueens/exercises/queens.rs.1.bak"];
    private.iter().for_each(|file| desk.write(&format!("out/{file}"), "private"));
    cargo(0, "grade handout ../again");
    assert_eq!(desk.read(&format!("again/{QUEENS}")), stub);
    assert_eq!(private.map(|file| desk.path("again").join(file).exists()), [false; 3]);

    desk.write("out/maze/solutions/right_down.rs", &model(RIGHT_DOWN));
    desk.write("out/docs/notes.md", &format!("```rust\n{}```", model(RIGHT_DOWN)));
    cargo(2, "grade handout ../leaky");
    assert!(!desk.path("leaky").exists());
}

#[test]
fn a_handout_holds_no_answer() {
    let desk = Desk::new();
    desk.grade("handout @out --assignment @week.toml").is_quiet();
    let files = WalkDir::new(desk.path("out")).into_iter().flatten();
    let texts = files.filter_map(|file| fs::read_to_string(file.path()).ok());
    let handout: String = texts
        .flat_map(|text| text.into_bytes())
        .filter(|byte| !byte.is_ascii_whitespace())
        .map(char::from)
        .collect();

    let mut checked = 0;
    for package in ["maze", "nqueens", "nknights"] {
        for folder in ["solutions", "tests/proofs"] {
            assert!(!desk.path("out").join(package).join(folder).exists());
            for file in WalkDir::new(course().join(package).join(folder)).into_iter().flatten() {
                let Ok(text) = fs::read_to_string(file.path()) else { continue };
                let code = text.lines().skip_while(|line| line.starts_with("//!"));
                let code: String = code
                    .flat_map(str::split_whitespace)
                    .flat_map(str::bytes)
                    .map(char::from)
                    .collect();
                assert!(!handout.contains(&code), "{}", file.path().display());
                checked += 1;
            }
        }
    }
    assert!(checked > 17);
}

#[test]
fn nothing_is_overwritten() {
    let desk = Desk::new();
    let earlier = desk.read("week.toml");
    desk.write("full/notes.txt", "mine");
    desk.grade("handout @full --practice --assignment @week.toml").is_refused("has files in it");
    desk.grade("handout @out --exercises queen").is_refused("no exercise called \"queen\"");
    desk.grade("handout @out --exercises maze --points queens=1").is_refused("leaves out");
    assert!(!desk.path("out").exists());

    let run = desk.grade("handout @out --exercises nknights --assignment @week.toml");
    assert!(run.out.contains("3 exercises") && run.out.contains("week.toml.1.bak"), "{run:?}");
    assert_eq!(desk.read("week.toml.1.bak"), earlier);
}
