//! `--maze`: every sample gives its stated answer, or is refused for its own reason.

use std::fs;

use pretty_assertions::assert_eq;

use crate::{FOUR_DIRECTIONS, OBSTACLES};

#[test]
fn every_sample_gives_its_answer() {
    for line in include_str!("../samples/answers.tsv").lines().skip(1) {
        let [file, flags, paths, fewest] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("four fields in {line:?}");
        };
        let run = |job| FOUR_DIRECTIONS.run(&format!("--maze tests/samples/{file} {flags} {job}"));
        run("--count").prints(&format!("{paths}\n"));
        let shortest = run("--shortest --format json").out;
        assert_eq!(shortest.matches(['D', 'R', 'U', 'L']).count().to_string(), fewest, "{file}");
    }
}

#[test]
fn every_refused_sample_is_told_why() {
    let causes = [
        ("empty.txt", "it is empty"),
        ("short-row.txt", "line 2, column 4: this row has 3 cells, not 4"),
        ("stray-symbol.txt", "line 2, column 2: '?' has no meaning"),
        ("two-starts.txt", "line 2, column 3: there is more than one start"),
        ("twos-and-threes.csv", "'2' is the start in some files and the goal in others"),
        ("wrong-size-line.txt", "gives the size as 4x3, but the grid below it is 3x3"),
        ("zeros-and-ones.txt", "give --open 1 if"),
    ];
    assert_eq!(fs::read_dir("tests/samples/refused").unwrap().count(), causes.len());
    for (file, cause) in causes {
        FOUR_DIRECTIONS.run(&format!("--maze tests/samples/refused/{file}")).is_refused(cause);
    }
}

#[test]
fn every_puzzle_has_a_path() {
    for file in fs::read_dir("puzzles").unwrap() {
        let path = file.unwrap().path().display().to_string();
        let flags = if path.ends_with(".csv") { "--open 0" } else { "" };
        FOUR_DIRECTIONS.run(&format!("--maze {path} {flags} --first")).is_quiet();
    }
}

#[test]
fn options_change_a_maze_from_standard_input() {
    let options = "--maze - --block 1,0 --goal 1,1";
    OBSTACLES.feed(options, "Week 3\n..#\n...").prints("RD\nd\n").says("skipped line 1");
    OBSTACLES.feed("--maze - --start 2,0", "..\n..").is_refused("outside the 2x2 grid");
    OBSTACLES.feed("--maze -", "#.\n..").prints("").says("is a wall; --start and --goal");
}

#[test]
fn an_option_that_cannot_apply_is_refused() {
    OBSTACLES.run("--open 1").is_refused("add --maze FILE");
    OBSTACLES.run("--wall X").is_refused("add --maze FILE");
    OBSTACLES.feed("--maze - --size 2x2", "..\n..").is_refused("only one of the two");
    OBSTACLES.feed("--maze - --check -", "..\n..").is_refused("can serve only one option");
}

#[test]
fn thin_walls_allow_no_diagonal() {
    let maze = "+-+-+\n|   |\n+-+ +\n|   |\n+-+-+";
    OBSTACLES.feed("--maze -", maze).prints("RD\n").says("so the moves are DR");
    OBSTACLES.feed("--maze - --moves DRd", maze).is_refused("leave d out of --moves");
}
