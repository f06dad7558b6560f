use std::collections::VecDeque;

use common::Grid;

pub fn shortest_path(maze: &mut Grid<bool>) -> Option<String> {
    let (h, w) = (maze.rows() as i64, maze.cols() as i64);
    let mut queue = VecDeque::new();
    queue.push_back((0, 0, String::new()));
    while let Some((r, c, route)) = queue.pop_front() {
        if r < 0 || c < 0 || r >= h || c >= w {
            continue;
        }
        let here = (r as usize, c as usize);
        if !maze[here] {
            continue;
        }
        if r == h - 1 && c == w - 1 {
            return Some(route);
        }
        maze[here] = false;
        queue.push_back((r + 1, c, route.clone() + "D"));
        queue.push_back((r, c + 1, route.clone() + "R"));
        queue.push_back((r - 1, c, route.clone() + "U"));
        queue.push_back((r, c - 1, route.clone() + "L"));
    }
    None
}
