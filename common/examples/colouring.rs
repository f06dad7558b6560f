//! Backtracking away from any grid: give exams time slots so that no student has two at once.

const EXAMS: [&str; 5] = ["Art", "Biology", "Chemistry", "Drama", "Economics"];

/// Pairs of exams that share a student, the earlier exam first.
const CLASHES: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 2), (1, 3), (2, 4), (3, 4)];

/// Tries to give each remaining exam one of `slots` slots. `chosen` holds the earlier exams' slots.
fn schedule(chosen: &mut Vec<usize>, slots: usize) -> bool {
    let exam = chosen.len();
    if exam == EXAMS.len() {
        return true;
    }

    for slot in 1..=slots {
        if is_free(chosen, exam, slot) {
            chosen.push(slot); // choose
            if schedule(chosen, slots) {
                return true;
            }
            chosen.pop(); // undo
        }
    }
    false
}

/// Whether no earlier exam that clashes with `exam` is in `slot`.
fn is_free(chosen: &[usize], exam: usize, slot: usize) -> bool {
    for (earlier, later) in CLASHES {
        if later == exam && chosen[earlier] == slot {
            return false;
        }
    }
    true
}

fn main() {
    let mut chosen = Vec::new();
    let mut slots = 1;
    while !schedule(&mut chosen, slots) {
        slots += 1;
    }
    println!("{slots} slots are enough, and no fewer:");
    for (exam, slot) in EXAMS.iter().zip(chosen) {
        println!("{exam}: slot {slot}");
    }
}
