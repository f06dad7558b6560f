use common::Grid;

pub fn count_paths(maze: &Grid<bool>) -> u64 {
    let width = maze.cols();
    let mut ways = vec![0u64; width];
    ways[0] = 1;
    for i in 0..maze.rows() {
        for j in 0..width {
            if !maze[(i, j)] {
                ways[j] = 0;
                continue;
            }
            if j > 0 {
                ways[j] += ways[j - 1];
            }
        }
    }
    ways[width - 1]
}
