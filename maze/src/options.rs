//! The options that describe a maze.

use clap::Args;
use common::{Cell, Error, Grid, refuse, values};

use crate::{Move, Puzzle};

/// The most rows, and the most columns, of a maze.
pub const LONGEST_SIDE: usize = 4096;

#[derive(Args)]
#[command(next_help_heading = "The maze")]
pub struct MazeOptions {
    /// An open maze of R rows and C columns, each at most 4096
    #[arg(long, value_name = "RxC", value_parser = values::size, allow_hyphen_values = true)]
    size: Option<(usize, usize)>,

    /// Put a wall on this cell; rows and columns count from 0 (repeat it for more)
    #[arg(long, value_name = "R,C", value_parser = values::cell, allow_hyphen_values = true)]
    block: Vec<Cell>,

    /// Where paths begin [default: the top-left cell]
    #[arg(long, value_name = "R,C", value_parser = values::cell, allow_hyphen_values = true)]
    start: Option<Cell>,

    /// Where paths end [default: the bottom-right cell]
    #[arg(long, value_name = "R,C", value_parser = values::cell, allow_hyphen_values = true)]
    goal: Option<Cell>,

    /// The moves, in the order to try them: D down, R right, U up, L left, d down and right
    #[arg(long, value_name = "LETTERS", value_parser = parse_moves)]
    moves: Option<Moves>,
}

/// Under this name clap takes the list for one value.
type Moves = std::vec::Vec<Move>;

fn parse_moves(letters: &str) -> Result<Moves, String> {
    let mut moves = Vec::new();
    for letter in letters.chars() {
        let Some(step) = Move::from_letter(letter) else {
            return Err(format!("{letter:?} is not a move; use D, R, U, L and d, as in DRUL"));
        };
        if moves.contains(&step) {
            return Err(format!("{letter} is there twice; give each move once"));
        }
        moves.push(step);
    }
    if moves.is_empty() {
        return Err("give at least one of D, R, U, L and d".into());
    }
    Ok(moves)
}

impl MazeOptions {
    /// The program's own `puzzle`, with whatever the options change.
    pub fn applied_to(&self, mut puzzle: Puzzle) -> Result<Puzzle, Error> {
        if let Some((rows, cols)) = self.size {
            if rows.max(cols) > LONGEST_SIDE {
                refuse!("a maze has at most {LONGEST_SIDE} cells a side; give a smaller --size");
            }
            puzzle = Puzzle::corner_to_corner(Grid::new(rows, cols, true), &puzzle.moves);
        }
        let size = puzzle.size();
        for &cell in &self.block {
            values::require_inside("--block", cell, size)?;
            puzzle.open[cell] = false;
        }
        if let Some(start) = self.start {
            values::require_inside("--start", start, size)?;
            puzzle.start = start;
        }
        if let Some(goal) = self.goal {
            values::require_inside("--goal", goal, size)?;
            puzzle.goal = goal;
        }
        if let Some(moves) = &self.moves {
            puzzle.moves.clone_from(moves);
        }
        Ok(puzzle)
    }
}
