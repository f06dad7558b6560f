use std::collections::HashSet;

use common::Grid;

struct Rat<'a> {
    maze: &'a Grid<bool>,
    seen: HashSet<(i32, i32)>,
    trail: String,
    routes: Vec<String>,
}

impl Rat<'_> {
    fn can_enter(&self, y: i32, x: i32) -> bool {
        let height = self.maze.rows() as i32;
        let width = self.maze.cols() as i32;
        if y < 0 || x < 0 || y >= height || x >= width {
            return false;
        }
        self.maze[(y as usize, x as usize)] && !self.seen.contains(&(y, x))
    }

    fn run(&mut self, y: i32, x: i32) {
        if y as usize == self.maze.rows() - 1 && x as usize == self.maze.cols() - 1 {
            self.routes.push(self.trail.clone());
            return;
        }
        self.seen.insert((y, x));
        let ways = [('D', y + 1, x), ('R', y, x + 1), ('U', y - 1, x), ('L', y, x - 1)];
        for (letter, ny, nx) in ways {
            if self.can_enter(ny, nx) {
                self.trail.push(letter);
                self.run(ny, nx);
                self.trail.pop();
            }
        }
        self.seen.remove(&(y, x));
    }
}

pub fn paths(maze: &mut Grid<bool>) -> Vec<String> {
    let mut rat = Rat { maze, seen: HashSet::new(), trail: String::new(), routes: vec![] };
    if rat.can_enter(0, 0) {
        rat.run(0, 0);
    }
    rat.routes
}
