//! What the maze's judges share: the right answers, and what the grader asks about a maze.

// Each judge uses only a part.
#![allow(dead_code)]

pub mod mazes;

use std::collections::{HashSet, VecDeque};
use std::process::ExitCode;

use common::mistakes::Mistake;
use common::scene::{Answer, Scene};
use common::{Cell, Grid};
use grader::{Case, Exercise, Prediction, Value, Wanted};
use maze::{Move, Puzzle, mistakes, rules};

pub fn judge(exercise: Exercise) -> ExitCode {
    grader::judge(env!("CARGO_PKG_NAME"), exercise)
}

/// A maze to ask about. The right answers use no lesson, since students edit those.
pub struct Maze {
    puzzle: Puzzle,
    /// Set when a path has to visit every open cell.
    tour_moves: Option<usize>,
}

impl Maze {
    pub fn new(open: Grid<bool>, letters: &str) -> Maze {
        let moves: Vec<Move> = letters.chars().filter_map(Move::from_letter).collect();
        Maze { puzzle: Puzzle::corner_to_corner(open, &moves), tour_moves: None }
    }

    /// Asks for every path, given the maze.
    pub fn paths(self) -> Case {
        let mut paths = Vec::new();
        if self.puzzle.open[self.puzzle.start] {
            self.walk(&[self.puzzle.start], "", &mut paths);
        }
        self.ask(Wanted::All(paths))
    }

    /// Asks for every path, given only the height and the width.
    pub fn paths_by_size(self) -> Case {
        let (rows, cols) = self.puzzle.size();
        Case { arguments: vec![rows.into(), cols.into()], ..self.paths() }
    }

    /// Asks for every path that visits all the open cells.
    pub fn tours(self) -> Case {
        let open_cells = self.puzzle.open.values().iter().filter(|&&is_open| is_open).count();
        Maze { tour_moves: open_cells.checked_sub(1), ..self }.paths()
    }

    /// Asks how many paths there are; the moves lead only to later cells.
    pub fn count(self) -> Case {
        let Puzzle { open, start, goal, moves, .. } = &self.puzzle;
        let mut ways = Grid::new(open.rows(), open.cols(), 0);
        ways[*start] = u64::from(open[*start]);
        for cell in open.cells() {
            for next in moves.iter().filter_map(|&step| self.puzzle.step(cell, step)) {
                ways[next] += ways[cell];
            }
        }
        let count = ways[*goal];
        self.ask(Wanted::Count(count))
    }

    /// Asks for any shortest path.
    pub fn shortest(self) -> Case {
        let Puzzle { open, start, goal, .. } = &self.puzzle;
        let mut queue = VecDeque::from_iter(open[*start].then_some((*start, String::new())));
        let mut seen = HashSet::from([*start]);
        while let Some((cell, path)) = queue.pop_front() {
            if cell == *goal {
                return self.ask(Wanted::Best(Some(path.into())));
            }
            queue.extend(self.steps(cell, &path).filter(|(next, _)| seen.insert(*next)));
        }
        self.ask(Wanted::Best(None))
    }

    fn ask(self, wanted: Wanted) -> Case {
        let arguments = vec![self.puzzle.open.clone().into()];
        Case::new(self, arguments, wanted)
    }

    fn walk(&self, trail: &[Cell], path: &str, found: &mut Vec<Value>) {
        let here = trail[trail.len() - 1];
        if here == self.puzzle.goal {
            found.extend(self.is_long_enough(path).then(|| path.to_owned().into()));
            return;
        }
        for (next, path) in self.steps(here, path).filter(|(next, _)| !trail.contains(next)) {
            self.walk(&[trail, &[next]].concat(), &path, found);
        }
    }

    /// The open cells next to `cell`, each with the path that reaches it.
    fn steps(&self, cell: Cell, path: &str) -> impl Iterator<Item = (Cell, String)> {
        let extend = move |&step| {
            Some((self.puzzle.step(cell, step)?, format!("{path}{}", Move::letter(step))))
        };
        self.puzzle.moves.iter().filter_map(extend)
    }

    fn is_long_enough(&self, path: &str) -> bool {
        self.tour_moves.is_none_or(|moves| path.len() == moves)
    }
}

impl grader::Puzzle for Maze {
    fn describe(&self) -> String {
        let (rows, cols) = self.puzzle.size();
        format!("this {rows}×{cols} maze")
    }

    fn scene(&self) -> Scene {
        self.puzzle.scene()
    }

    fn objection(&self, solution: &Answer) -> Option<String> {
        let path = solution.as_solution().path()?;
        let is_short = !self.is_long_enough(path);
        let flaw =
            rules::flaw(&self.puzzle, path).or(is_short.then(|| "leaves out an open cell".into()));
        flaw.map(|flaw| format!("it {flaw}"))
    }

    fn keeps(&self, solution: &Answer) -> bool {
        solution.as_solution().path().is_some_and(|path| self.is_long_enough(path))
    }

    /// A search that never unmarks anything, not even the goal, finds only its first path.
    fn hidden_behind(&self, named: &[Mistake], left: &Grid<bool>) -> Option<Mistake> {
        let Puzzle { open, goal, .. } = &self.puzzle;
        let is_marked = |cell: &Cell| {
            open[*cell] && (left.rows(), left.cols()) == self.puzzle.size() && !left[*cell]
        };
        let never_unmarks = is_marked(goal) && open.cells().filter(is_marked).count() > 1;
        (never_unmarks && named.contains(&mistakes::GOAL_STAYS_MARKED)).then_some(mistakes::NO_UNDO)
    }

    fn predict(&self, form: usize, most_answers: usize) -> Option<(Mistake, Prediction)> {
        let model = mistakes::MODELS.get(form)?;
        // The paths that are no tours come on top of those that the student lists.
        let behaviour =
            model.predict(&self.puzzle, most_answers + self.tour_moves.map_or(0, |_| 10_000));
        Some((
            model.mistake,
            Prediction::Search { behaviour, panic: &["outside the grid", "index out of bounds"] },
        ))
    }
}
