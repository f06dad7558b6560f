use std::collections::HashMap;

use common::Grid;

fn ways(maze: &Grid<bool>, i: usize, j: usize, cache: &mut HashMap<(usize, usize), u64>) -> u64 {
    if !maze[(i, j)] {
        return 0;
    }
    if i == 0 && j == 0 {
        return 1;
    }
    if let Some(&known) = cache.get(&(i, j)) {
        return known;
    }
    let mut sum = 0;
    if i > 0 {
        sum += ways(maze, i - 1, j, cache);
    }
    if j > 0 {
        sum += ways(maze, i, j - 1, cache);
    }
    cache.insert((i, j), sum);
    sum
}

pub fn count_paths(maze: &Grid<bool>) -> u64 {
    let mut cache = HashMap::new();
    ways(maze, maze.rows() - 1, maze.cols() - 1, &mut cache)
}
