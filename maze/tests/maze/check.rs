//! `--check` on the output of other programs.

use crate::{DIAGONAL, FOUR_DIRECTIONS, OBSTACLES, RIGHT_DOWN};

#[test]
fn our_own_output_is_correct() {
    for binary in [RIGHT_DOWN, DIAGONAL, OBSTACLES, FOUR_DIRECTIONS] {
        for options in ["", "--size 1x1", "--block 0,0", "--limit 2", "--count", "--shortest"] {
            binary.check(options, binary.run(options).out).judges("correct", &[]);
        }
    }
}

#[test]
fn line_endings_and_encodings_do_not_count() {
    let windows = "\u{feff}DR\r\nRD\r\n".encode_utf16().flat_map(u16::to_le_bytes);
    RIGHT_DOWN.check("--size 2x2", Vec::from_iter(windows)).judges("correct", &[]);
}

#[test]
fn common_ways_of_printing_paths_are_read() {
    let outputs = [
        "DR RD",
        "['DR', 'RD']\n",
        "All paths:\n1. dr\n2. rd\nTotal: 2\n",
        "Path 1: D -> R\nPath 2: R -> D\n",
        "[[down, right], [right, down]]\n",
        "(0,0) (1,0) (1,1)\n(0,0) (0,1) (1,1)\n",
        "[[[1, 1], [2, 1], [2, 2]], [[1, 1], [1, 2], [2, 2]]]\n",
        "1 0\n1 1\n\n1 1\n0 1\n",
        "{\"path\": \"DR\"}\n{\"path\": \"RD\"}\n",
    ];
    for output in outputs {
        RIGHT_DOWN.check("--size 2x2", output).judges("wrong-format", &[]);
    }
}

#[test]
fn an_invisible_difference_is_shown() {
    let check = |output| RIGHT_DOWN.check("--size 2x2", output).judges("wrong-format", &[]);
    check("DR \nRD\n").shows("in its trailing spaces").shows("printed:  DR·¶");
    check("DR\nRD").shows("the final newline is missing");
    check("DR\nRD\u{a0}\n").shows("RD<U+00A0>¶");
}

#[test]
fn order_is_told_from_wrong_answers() {
    RIGHT_DOWN.check("--size 2x2", "RD\nDR\n").judges("wrong-order", &[]);
    RIGHT_DOWN.check("--size 2x2 --first", "RD\n").judges("wrong-order", &[]);
    RIGHT_DOWN.check("--size 2x2 --first", "DR\nRD\n").judges("wrong", &[]);
    RIGHT_DOWN.check("--size 2x2", "RD\n").judges("wrong", &[]).shows("missing:\n    DR");
    RIGHT_DOWN.check("--size 2x2", "DR\nDR\nRD\n").judges("wrong", &[]).shows("repeats solution 1");
}

#[test]
fn any_shortest_path_will_do() {
    OBSTACLES.check("--shortest", "RdD\n").judges("correct", &[]);
    OBSTACLES.check("--shortest", "DDRR\n").judges("wrong", &[]).shows("the shortest path takes 3");
}

#[test]
fn known_mistakes_are_named() {
    let named = |options, output, names| OBSTACLES.check(options, output).judges("wrong", names);
    named("--size 2x3 --moves DRUL", "DRR\nDRURD\n", &["no-undo"]);
    named(
        "--size 2x2 --moves DRUL",
        "DR\n",
        &["goal-stays-marked", "first-direction-only", "stops-at-first"],
    );
    named("--size 2x2 --block 1,1", "DR\nRD\nd\n", &["goal-before-wall", "walls-ignored"]);
    named("--size 2x2 --block 0,0", "DR\nRD\nd\n", &["start-not-checked", "walls-ignored"]);
    named("--size 2x2 --block 0,1", "DR\nRD\nd\n", &["walls-ignored"]);
    named("--size 2x2", "", &["walls-inverted"]);
    named("--block 2,0 --block 2,1 --moves DR", "", &["walls-inverted", "first-direction-only"]);
    named("--size 1x2 --moves DR", "D\n", &["rows-columns-swapped"]);
    named("--size 1x2 --moves DR", "thread 'main' panicked at a.rs\n", &["rows-columns-swapped"]);
    named("--size 2x2 --moves DR", "DR\nDRRD\n", &["path-not-popped"]);
    named("--size 2x2 --moves DRUL", "DR\nDUDR\nDUDUDR\n", &["no-visited-check"]);
    named("--size 2x2 --moves DR", "DR\nRD\nDR\nRD\n", &["state-kept-between-calls"]);
    named("--size 18x18 --moves DR --count", "-1961361076\n", &["count-overflow"]);
}

#[test]
fn output_that_cannot_be_read_gets_no_name() {
    RIGHT_DOWN.check("", "SSEE\nSESE\n").judges("wrong", &[]).shows("begins: SSEE");
    RIGHT_DOWN.check("", "6\n").judges("wrong", &[]).shows("add --count");
}

#[test]
fn a_listing_too_long_to_finish_is_still_judged() {
    DIAGONAL.check("--size 30x30", "d".repeat(29)).judges("wrong", &[]).shows("missing");
}

#[test]
fn the_verdict_as_json() {
    let expected = "{\"verdict\": \"wrong\", \"mistakes\": [\"rows-columns-swapped\"], \"evidence\": \
        \"Solution 1 is wrong: it leaves the maze from 0,0 with move 1.\\n    D\\n    D G\"}\n";
    assert_eq!(RIGHT_DOWN.check("--size 1x2 --format json", "D\n").out, expected);
}
