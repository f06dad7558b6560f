//! `--board`: a file gives the same puzzle as the options do.

use crate::NKNIGHTS;

#[test]
fn a_file_and_the_options_agree() {
    let expected = NKNIGHTS.run("--size 2x3 --knights 2 --place 0,0 --block 1,1").out;
    assert_eq!(expected.matches('K').count(), 6);
    NKNIGHTS.feed("--board - --knights 2", "K..\n.*.").prints(&expected);
}

#[test]
fn every_puzzle_has_room_for_its_knights() {
    for (file, most) in [("courtyard.txt", 14), ("two-guards.txt", 10)] {
        let run = NKNIGHTS.run(&format!("--board puzzles/{file} --max")).is_quiet();
        assert_eq!(run.out.matches('K').count(), most, "{file}");
    }
}
