//! A right answer that looks before it steps, and pushes and pops one shared path.

use common::Grid;

struct Search<'a> {
    maze: &'a Grid<bool>,
    path: Vec<char>,
    found: Vec<String>,
}

impl Search<'_> {
    fn is_open(&self, row: usize, col: usize) -> bool {
        row < self.maze.rows() && col < self.maze.cols() && self.maze[(row, col)]
    }

    fn visit(&mut self, row: usize, col: usize) {
        if (row + 1, col + 1) == (self.maze.rows(), self.maze.cols()) {
            self.found.push(self.path.iter().collect());
        }
        for (letter, row, col) in
            [('D', row + 1, col), ('R', row, col + 1), ('d', row + 1, col + 1)]
        {
            if self.is_open(row, col) {
                self.path.push(letter);
                self.visit(row, col);
                self.path.pop();
            }
        }
    }
}

pub fn paths(maze: &Grid<bool>) -> Vec<String> {
    let mut search = Search { maze, path: Vec::new(), found: Vec::new() };
    if search.is_open(0, 0) {
        search.visit(0, 0);
    }
    search.found
}
