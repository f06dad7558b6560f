//! The lesson's search, but it never steps where the goal is out of reach.
//!
//! ```text
//! S > > v
//! x x x v      The path has fenced in the cells marked x. The lesson would try
//! x x x v      every walk among them, and again for each way of getting there.
//! # # # G
//! ```
//!
//! So a scout goes ahead of the path. It tries moves in the lesson's order, but where it fails it
//! leaves the cell marked as cut off, and so sees no cell twice. The path then follows the scout's
//! trail to the goal. Marks last until the path backs out of a cell that they lead to, as in
//! Johnson's "Finding all the elementary circuits of a directed graph". From one solution to the
//! next thus takes one pass over the maze at worst. `--stats` counts the path's steps as calls, and
//! not the scout's.
//!
//! The stack is a `Vec`, since a path can be millions of cells long.

use common::{Search, Stop};

use super::links::{Cell, Links};

/// Finds every path, in the lesson's order.
pub fn paths(links: &Links, search: &Search) -> Result<(), Stop> {
    let mut scout = Scout::new(links);
    search.visit(1);
    if links.start == links.goal {
        return search.found("");
    }
    while scout.find_goal() {
        while scout.walked < scout.trail.len() {
            scout.walked += 1;
            search.visit(scout.walked);
        }
        search.found(&scout.letters)?;
    }
    Ok(())
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Free,
    OnTrail,
    /// Every way from here to the goal crosses the trail.
    CutOff,
}

struct Step {
    cell: u32,
    moves_tried: u8,
}

struct Scout<'a> {
    links: &'a Links,
    marks: Vec<Mark>,
    trail: Vec<Step>,
    /// The trail's moves.
    letters: String,
    /// The path is this many cells of the trail. They have led to the goal before.
    walked: usize,
    /// Free cells whose neighbours may still be marked as cut off.
    reopened: Vec<Cell>,
}

impl<'a> Scout<'a> {
    fn new(links: &'a Links) -> Self {
        let mut marks = vec![Mark::Free; links.cells()];
        marks[links.start] = Mark::OnTrail;
        let trail = vec![Step { cell: links.start as u32, moves_tried: 0 }];
        Self { links, marks, trail, letters: String::new(), walked: 1, reopened: Vec::new() }
    }

    /// Searches on until the trail ends at the goal again. Says whether it does.
    fn find_goal(&mut self) -> bool {
        let links = self.links;
        while let Some(step) = self.trail.last_mut() {
            let cell = step.cell as Cell;
            match links.next_move(cell, &mut step.moves_tried).filter(|_| cell != links.goal) {
                Some(next) if self.marks[next] == Mark::Free => {
                    self.letters.push(links.moves[usize::from(step.moves_tried) - 1].letter());
                    self.trail.push(Step { cell: next as u32, moves_tried: 0 });
                    self.marks[next] = Mark::OnTrail;
                    if next == links.goal {
                        return true;
                    }
                }
                Some(_) => {}
                None => self.back_out_of(cell),
            }
        }
        false
    }

    fn back_out_of(&mut self, cell: Cell) {
        self.trail.pop();
        self.letters.pop();
        if self.trail.len() < self.walked {
            self.walked = self.trail.len();
            self.reopen(cell);
        } else {
            self.marks[cell] = Mark::CutOff;
        }
    }

    /// Frees a cell that leads to the goal, and with it every cut-off cell that leads to this one.
    fn reopen(&mut self, cell: Cell) {
        self.marks[cell] = Mark::Free;
        self.reopened.push(cell);
        while let Some(cell) = self.reopened.pop() {
            for earlier in self.links.backward(cell) {
                if self.marks[earlier] == Mark::CutOff {
                    self.marks[earlier] = Mark::Free;
                    self.reopened.push(earlier);
                }
            }
        }
    }
}
