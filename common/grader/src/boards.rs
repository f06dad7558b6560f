//! What the judges of chessboard puzzles share, whatever the piece.

use common::board::{Attack, Board};
use common::mistakes::Mistake;
use common::scene::{Answer, Piece, Scene};
use common::{Cell, Grid, words};
use fastrand::Rng;

use crate::{Case, Prediction, Puzzle, Value, Wanted};

/// Reserves random squares of `board` until `count` are reserved.
pub fn reserve_some(board: &mut Board, random: &mut Rng, count: usize) {
    while board.reserved.len() < count {
        board.reserved.insert(random_square(board, random));
    }
}

/// Drawn as 32-bit numbers, which the generator gives alike on every computer.
fn random_square(board: &Board, random: &mut Rng) -> Cell {
    (random.u32(0..board.rows as u32) as usize, random.u32(0..board.cols as u32) as usize)
}

/// A mistake in a safety check, and whether it overlooks the attack of a piece on a square,
/// on a board of that width.
pub type BlindSpot = (Mistake, fn(Cell, Cell, usize) -> bool);

/// An exercise that asks whether a piece can stand on a square.
#[derive(Clone, Copy)]
pub struct Safety {
    /// The kind of piece.
    pub piece: Piece,
    /// How it attacks.
    pub attack: Attack,
    /// Whether the search may have put a piece on the first square when it asks about the second.
    pub comes_before: fn(Cell, Cell) -> bool,
    /// The known mistakes.
    pub blind_spots: &'static [BlindSpot],
}

impl Safety {
    /// On a board of this size: no piece, and every pair of one piece and a later square.
    pub fn pairs(self, (rows, cols): (usize, usize)) -> Vec<Case> {
        let empty = Board::empty(rows, cols);
        let mut cases = vec![self.ask(empty.clone(), (0, 0))];
        let squares = || Grid::new(rows, cols, ()).cells();
        for piece in squares() {
            let board = || Board { placed: [piece].into(), ..empty.clone() };
            let later = squares().filter(|&square| (self.comes_before)(piece, square));
            cases.extend(later.map(|square| self.ask(board(), square)));
        }
        cases
    }

    /// A random square, midway through a search on a board of this size.
    pub fn midway(self, (rows, cols): (usize, usize), random: &mut Rng) -> Case {
        let mut board = Board::empty(rows, cols);
        let square = random_square(&board, random);
        for _ in 0..rows + cols {
            let piece = random_square(&board, random);
            let is_safe = board.placed.iter().all(|&other| (self.attack)(other, piece).is_none());
            if is_safe && (self.comes_before)(piece, square) {
                board.placed.insert(piece);
            }
        }
        self.ask(board, square)
    }

    fn ask(self, board: Board, square: Cell) -> Case {
        let pieces = Value::board((board.rows, board.cols), &board.placed);
        let question = Question { rules: self, board, square };
        let is_safe = question.attackers().next().is_none();
        Case::new(question, vec![pieces, square.0.into(), square.1.into()], Wanted::Safe(is_safe))
    }
}

struct Question {
    rules: Safety,
    board: Board,
    square: Cell,
}

impl Question {
    /// Each with how it attacks.
    fn attackers(&self) -> impl Iterator<Item = (Cell, &'static str)> {
        let attack = |&piece| Some((piece, (self.rules.attack)(piece, self.square)?));
        self.board.placed.iter().filter_map(attack)
    }
}

impl Puzzle for Question {
    fn describe(&self) -> String {
        format!("this board and the square {}", words::cell(self.square))
    }

    fn scene(&self) -> Scene {
        self.board.scene(self.rules.piece)
    }

    fn objection(&self, _: &Answer) -> Option<String> {
        let (attacker, how) = self.attackers().next()?;
        Some(format!("the {} at {} attacks it {how}", self.rules.piece.name, words::cell(attacker)))
    }

    fn predict(&self, form: usize, _: usize) -> Option<(Mistake, Prediction)> {
        let &(mistake, overlooks) = self.rules.blind_spots.get(form)?;
        let seems_safe =
            self.attackers().all(|(piece, _)| overlooks(piece, self.square, self.board.cols));
        Some((mistake, Prediction::Safe(seems_safe)))
    }
}
