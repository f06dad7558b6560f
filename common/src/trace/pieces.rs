//! Narrates a lesson that puts pieces on a board.

use super::{Event, Narrator, call_label};
use crate::board::Attack;
use crate::replay::{Action, Step};
use crate::scene::Piece;
use crate::{Cell, words};

pub struct PieceNarrator {
    function: &'static str,
    parameters: &'static [&'static str],
    piece: Piece,
    attack: Attack,
    standing: Vec<Cell>,
}

impl PieceNarrator {
    /// `parameters` names the arguments that the lesson's `function` gives to `enter`.
    pub fn new(
        function: &'static str,
        parameters: &'static [&'static str],
        piece: Piece,
        attack: Attack,
    ) -> Self {
        Self { function, parameters, piece, attack, standing: Vec::new() }
    }

    fn change(&mut self, cell: Cell, occupied: bool) -> Action {
        let (name, square) = (self.piece.name, words::cell(cell));
        self.standing.retain(|&other| other != cell);
        if occupied {
            self.standing.push(cell);
            Action::Choose { what: format!("put a {name} on {square}"), marks: Some(cell) }
        } else {
            Action::Undo { what: format!("take the {name} off {square}"), clears: Some(cell) }
        }
    }

    fn rejection(&self, cell: Cell) -> Action {
        let name = self.piece.name;
        let attack = |&from: &Cell| Some((from, (self.attack)(from, cell)?));
        let attack = self.standing.iter().find_map(attack);
        let reason = match attack {
            Some((from, how)) => format!("the {name} at {} attacks it {how}", words::cell(from)),
            // Only a lesson that somebody has edited gets here.
            None => format!("the safety check says no, although no {name} attacks it"),
        };
        Action::Reject { cell, reason, attacker: attack.map(|(from, _)| from) }
    }
}

impl Narrator for PieceNarrator {
    fn narrate(&mut self, line: u32, event: Event, steps: &mut Vec<Step>) {
        let action = match event {
            Event::Call(arguments) => Action::Call {
                label: call_label(self.function, self.parameters, &arguments),
                at: None,
            },
            Event::Return => Action::Return,
            Event::Write(cell, occupied) => self.change(cell, occupied),
            Event::Reject(cell) => self.rejection(cell),
            Event::Solution(answer) => Action::Solution(answer),
        };
        steps.push(Step { line, action });
    }
}
