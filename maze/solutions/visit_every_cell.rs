//! Model answer: the four-direction search, with a count of the cells still to visit.

use common::Grid;

/// Every path from corner to corner that visits each open cell once. Leaves `maze` as it found it.
pub fn tours(maze: &mut Grid<bool>) -> Vec<String> {
    let mut open_cells = 0;
    for row in 0..maze.rows() {
        for col in 0..maze.cols() {
            if maze[(row, col)] {
                open_cells += 1;
            }
        }
    }
    finish(maze, (0, 0), "", open_cells)
}

const MOVES: [(char, isize, isize); 4] = [('D', 1, 0), ('R', 0, 1), ('U', -1, 0), ('L', 0, -1)];

/// Every way to finish `path` from `cell`, which is one of the `unvisited` cells.
fn finish(
    maze: &mut Grid<bool>,
    cell: (usize, usize),
    path: &str,
    unvisited: usize,
) -> Vec<String> {
    let mut found = Vec::new();
    if cell.0 >= maze.rows() || cell.1 >= maze.cols() || !maze[cell] {
        return found;
    }
    if cell == (maze.rows() - 1, maze.cols() - 1) {
        if unvisited == 1 {
            found.push(path.to_string());
        }
        return found;
    }

    maze[cell] = false;
    for (letter, down, right) in MOVES {
        // One less than 0 wraps round to a huge number, which the next call finds off the maze.
        let next = (cell.0.wrapping_add_signed(down), cell.1.wrapping_add_signed(right));
        found.extend(finish(maze, next, &format!("{path}{letter}"), unvisited - 1));
    }
    maze[cell] = true;
    found
}
