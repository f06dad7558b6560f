use common::Grid;

#[derive(Clone, Copy)]
enum Move {
    Down,
    Right,
    Both,
}

fn spell(moves: &[Move]) -> String {
    let letter = |step: &Move| match step {
        Move::Down => 'D',
        Move::Right => 'R',
        Move::Both => 'd',
    };
    moves.iter().map(letter).collect()
}

fn visit(maze: &Grid<bool>, at: (usize, usize), moves: &mut Vec<Move>, out: &mut Vec<String>) {
    if at.0 == maze.rows() || at.1 == maze.cols() {
        return;
    }
    if !maze[at] {
        return;
    }
    if at.0 + 1 == maze.rows() && at.1 + 1 == maze.cols() {
        out.push(spell(moves));
    }
    for step in [Move::Down, Move::Right, Move::Both] {
        let next = match step {
            Move::Down => (at.0 + 1, at.1),
            Move::Right => (at.0, at.1 + 1),
            Move::Both => (at.0 + 1, at.1 + 1),
        };
        moves.push(step);
        visit(maze, next, moves, out);
        moves.pop();
    }
}

pub fn paths(maze: &Grid<bool>) -> Vec<String> {
    let mut out = Vec::new();
    visit(maze, (0, 0), &mut Vec::new(), &mut out);
    out
}
