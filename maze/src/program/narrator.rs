//! Says what each event of a maze lesson means.

use common::replay::{Action, Step};
use common::trace::{Argument, Event, Narrator, call_label};
use common::{Cell, words};

use crate::{Move, Puzzle};

pub struct PathNarrator<'a> {
    puzzle: &'a Puzzle,
    /// For each move, the line of the recursive call that makes it.
    move_lines: Vec<(char, u32)>,
    /// For each open call, the move that led to it.
    arrivals: Vec<Option<char>>,
}

impl<'a> PathNarrator<'a> {
    pub fn new(puzzle: &'a Puzzle, source: &str) -> Self {
        let line_of = |letter: char| {
            let extends_path = format!("{{path}}{letter}");
            let (_, line) =
                source.lines().zip(1..).find(|(text, _)| text.contains(&extends_path))?;
            Some((letter, line))
        };
        let move_lines = Move::ALL.into_iter().filter_map(|step| line_of(step.letter())).collect();
        Self { puzzle, move_lines, arrivals: Vec::new() }
    }

    fn at_move(&self, letter: char, action: Action) -> Step {
        let known = self.move_lines.iter().find(|&&(other, _)| other == letter);
        Step { line: known.map_or(0, |&(_, line)| line), action }
    }

    /// A move is no event of its own: it is the last letter of the path that a call receives.
    fn call(&mut self, line: u32, arguments: &[Argument], steps: &mut Vec<Step>) {
        let (arrival, at) = match *arguments {
            [Argument::Text(ref path), Argument::Number(row), Argument::Number(col), ..] => {
                (path.chars().next_back(), Some((row, col)))
            }
            _ => (None, None),
        };
        if let Some((letter, cell)) = arrival.zip(at) {
            let what = format!("move {letter} to {}", words::cell(cell));
            steps.push(self.at_move(letter, Action::Choose { what, marks: None }));
        }
        self.arrivals.push(arrival);
        let label = call_label("paths", &["path", "row", "col", "step"], arguments);
        steps.push(Step { line, action: Action::Call { label, at } });
    }

    fn rejection(&self, cell: Cell) -> Action {
        let (rows, cols) = self.puzzle.size();
        let reason = match cell {
            (row, col) if row >= rows || col >= cols => "outside the maze",
            _ if self.puzzle.open[cell] => "already on the path",
            _ => "wall",
        };
        Action::Reject { cell, reason: reason.into(), attacker: None }
    }
}

impl Narrator for PathNarrator<'_> {
    fn narrate(&mut self, line: u32, event: Event, steps: &mut Vec<Step>) {
        let action = match event {
            Event::Call(arguments) => return self.call(line, &arguments, steps),
            Event::Return => {
                steps.push(Step { line, action: Action::Return });
                if let Some(letter) = self.arrivals.pop().flatten() {
                    let what = format!("step back from {letter}");
                    steps.push(self.at_move(letter, Action::Undo { what, clears: None }));
                }
                return;
            }
            Event::Write(cell, false) => {
                let what = format!("mark {} as visited", words::cell(cell));
                Action::Choose { what, marks: Some(cell) }
            }
            Event::Write(cell, true) => {
                Action::Undo { what: format!("unmark {}", words::cell(cell)), clears: Some(cell) }
            }
            Event::Reject(cell) => self.rejection(cell),
            Event::Solution(answer) => Action::Solution(answer),
        };
        steps.push(Step { line, action });
    }
}
