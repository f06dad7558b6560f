use common::Grid;

const DY: [isize; 4] = [1, 0, -1, 0];
const DX: [isize; 4] = [0, 1, 0, -1];
const NAMES: [&str; 4] = ["D", "R", "U", "L"];

fn extend(maze: &mut Grid<bool>, y: usize, x: usize, left: usize, way: &str) -> Vec<String> {
    if (y, x) == (maze.rows() - 1, maze.cols() - 1) {
        return if left == 0 { vec![way.to_string()] } else { vec![] };
    }
    let mut tours = vec![];
    maze[(y, x)] = false;
    for d in 0..4 {
        let ny = y.wrapping_add_signed(DY[d]);
        let nx = x.wrapping_add_signed(DX[d]);
        if ny < maze.rows() && nx < maze.cols() && maze[(ny, nx)] {
            let longer = way.to_string() + NAMES[d];
            tours.append(&mut extend(maze, ny, nx, left - 1, &longer));
        }
    }
    maze[(y, x)] = true;
    tours
}

pub fn tours(maze: &mut Grid<bool>) -> Vec<String> {
    if !maze[(0, 0)] {
        return vec![];
    }
    let open = maze.cells().filter(|&cell| maze[cell]).count();
    extend(maze, 0, 0, open - 1, "")
}
