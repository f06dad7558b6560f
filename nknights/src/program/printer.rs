//! The article's way of printing knights.

use common::Solution;
use common::board::Board;
use common::output::{BoardText, Printer, push_number};

pub struct Boards {
    text: BoardText,
    /// For `--max`, where the number is the answer.
    with_number_of_knights: bool,
}

impl Boards {
    pub fn new(board: &Board, with_number_of_knights: bool) -> Self {
        Self { text: BoardText::new((board.rows, board.cols), b'K', b'X'), with_number_of_knights }
    }
}

impl Printer for Boards {
    fn solution(&mut self, solution: Solution, out: &mut Vec<u8>) {
        self.text.write(solution, out);
        out.push(b'\n');
        if self.with_number_of_knights {
            push_number(solution.pieces().len(), out);
            out.push(b'\n');
        }
    }
}
