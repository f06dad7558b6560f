//! Reads paths in the ways that programs commonly print them, for `--check`.

use common::Cell;
use common::check::{numbers_in, pairs_in, without_label};

use crate::{Move, Puzzle};

/// Stands for a step between two cells that are no move apart.
const JUMP: char = '?';

/// Tries moves, grids of step numbers and lists of cells, in that order.
pub fn read(puzzle: &Puzzle, output: &str) -> Vec<String> {
    let lines: Vec<&str> = output.lines().map(without_label).collect();
    let readers = [spelled_paths, numbered_grids, listed_cells];
    let paths = readers.iter().map(|read| read(puzzle, &lines)).find(|paths| !paths.is_empty());
    // The path of no moves is printed as nothing, so any output shows it.
    let shows_empty_path =
        puzzle.start == puzzle.goal && puzzle.open[puzzle.start] && !output.is_empty();
    paths.unwrap_or_else(|| Vec::from_iter(shows_empty_path.then(String::new)))
}

/// `DDRR`, `[DDRR, DRDR]`, `"ddrr"`, `D D R R` or `down -> right`.
fn spelled_paths(puzzle: &Puzzle, lines: &[&str]) -> Vec<String> {
    let mut paths = Vec::new();
    for group in lines.iter().flat_map(|line| line.split([']', ';'])) {
        let words = group.split(|symbol: char| !symbol.is_alphanumeric()).filter(|w| !w.is_empty());
        // A group with any other word is prose, in which `d` or `RULD` would be an accident.
        let Some(words) = words.map(letters).collect::<Option<Vec<String>>>() else { continue };
        if words.len() > 1 && words.iter().all(|word| word.len() == 1) {
            paths.push(words.concat());
        } else {
            paths.extend(words);
        }
    }
    let has_capitals = paths.iter().any(|path| path.contains(char::is_uppercase));
    if !has_capitals && !puzzle.moves.contains(&Move::Diagonal) {
        paths.iter_mut().for_each(|path| path.make_ascii_uppercase());
    }
    paths
}

fn letters(word: &str) -> Option<String> {
    let letter = match word.to_lowercase().as_str() {
        "down" => "D",
        "right" => "R",
        "up" => "U",
        "left" => "L",
        "diagonal" | "diag" => "d",
        _ if word.chars().all(|letter| "DRULdrul".contains(letter)) => word,
        _ => return None,
    };
    Some(letter.into())
}

/// The maze with the path's cells numbered from 1, or all marked 1 where it only goes forward.
fn numbered_grids(puzzle: &Puzzle, lines: &[&str]) -> Vec<String> {
    let (rows, cols) = puzzle.size();
    let numbered = lines.iter().filter_map(|line| numbers_in(line));
    let numbers: Vec<usize> = numbered.filter(|row| row.len() == cols).flatten().collect();
    let start = puzzle.start.0 * cols + puzzle.start.1;
    if !numbers.len().is_multiple_of(rows * cols) || numbers.get(start) != Some(&1) {
        return Vec::new();
    }
    let path_of = |grid: &[usize]| {
        let mut steps: Vec<_> = grid.iter().zip(puzzle.open.cells()).filter(|s| *s.0 > 0).collect();
        steps.sort_unstable();
        spell(puzzle, &steps.into_iter().map(|(_, cell)| cell).collect::<Vec<_>>())
    };
    numbers.chunks(rows * cols).map(path_of).collect()
}

/// `(0, 0) -> (1, 0) -> (1, 1)`, counted from 0 or from 1. Each path begins at the start.
fn listed_cells(puzzle: &Puzzle, lines: &[&str]) -> Vec<String> {
    let mut cells: Vec<Cell> = lines.iter().filter_map(|line| pairs_in(line)).flatten().collect();
    let (row, col) = puzzle.start;
    if cells.first() == Some(&(row + 1, col + 1)) && cells.iter().all(|at| at.0 > 0 && at.1 > 0) {
        cells.iter_mut().for_each(|cell| *cell = (cell.0 - 1, cell.1 - 1));
    }
    let paths = cells.chunk_by(|&from, &to| {
        to != puzzle.start || step_between(from, to).is_some() && from != puzzle.goal
    });
    paths.map(|cells| spell(puzzle, cells)).collect()
}

fn spell(puzzle: &Puzzle, cells: &[Cell]) -> String {
    let elsewhere = (cells.first() != Some(&puzzle.start)).then_some(JUMP);
    let steps = cells.windows(2).map(|pair| step_between(pair[0], pair[1]));
    elsewhere.into_iter().chain(steps.map(|step| step.map_or(JUMP, Move::letter))).collect()
}

fn step_between(from: Cell, to: Cell) -> Option<Move> {
    Move::ALL.into_iter().find(|step| step.apply(from, (usize::MAX, usize::MAX)) == Some(to))
}
