//! Drops what no path can use, and cuts the rest at the cells that every path must cross.
//!
//! ```text
//! S . # # . .        Paths cross x and y in turn, so the count is a product:
//! . x . y . #        (S to x) × (x to y) × (y to G).
//! # # # . G #        The two cells at the top right lead nowhere, and are dropped.
//! ```
//!
//! The pieces are the maze's biconnected components, which one depth-first search finds
//! (Hopcroft and Tarjan).

use crate::methods::links::{Cell, Links};

/// In place of a neighbour that is not there.
pub const NONE: u32 = u32::MAX;

/// A part of the maze with a loop in it, which every path enters at one cell and leaves at another.
/// Its cells are numbered from 0 in reading order.
pub struct Section {
    /// The row and column of each cell.
    pub places: Vec<[u16; 2]>,
    pub neighbours: Vec<[u32; 4]>,
    pub ends: [usize; 2],
}

/// The sections between the start and the goal, or `None` if no path joins them.
pub fn sections(links: &Links) -> Option<Vec<Section>> {
    let mut search = Search::new(links);
    let mut sections = Vec::new();
    // Sections are finished from the goal backwards.
    let mut exit = links.goal;
    while let Some((entry, first)) = search.next_component() {
        let inside = search.unfinished.drain(first..);
        if inside.as_slice().contains(&(exit as u32)) {
            // A lone link is crossed in just one way.
            if inside.len() > 1 {
                let cells = inside.chain([entry as u32]).collect();
                sections.push(Section::new(links, cells, [entry, exit]));
            }
            exit = entry;
        }
    }
    (exit == links.start).then_some(sections)
}

impl Section {
    /// About how many bits the section's count takes. An open maze gains this much for each loop.
    pub fn bits(&self) -> usize {
        self.loops() * 85 / 100
    }

    /// The number of holes that the section's links enclose.
    pub fn loops(&self) -> usize {
        self.neighbours.iter().flat_map(present).count() / 2 + 1 - self.neighbours.len()
    }

    fn new(links: &Links, mut cells: Vec<u32>, ends: [Cell; 2]) -> Self {
        cells.sort_unstable();
        let number = |cell: Cell| cells.binary_search(&(cell as u32)).ok();
        // As the cells rise, so do those that any one move leads to.
        let mut cursors = [0; 4];
        let mut neighbours = vec![[NONE; 4]; cells.len()];
        for (here, &cell) in cells.iter().enumerate() {
            for (step, there) in cursors.iter_mut().enumerate() {
                let Some(next) = links.after(cell as Cell, step) else { continue };
                *there += cells[*there..].iter().take_while(|&&cell| cell < next as u32).count();
                if cells.get(*there) == Some(&(next as u32)) {
                    replace(&mut neighbours[here], NONE, *there as u32);
                }
            }
        }
        let place = |&cell: &u32| [cell as Cell / links.cols, cell as Cell % links.cols];
        Self {
            places: cells.iter().map(|cell| place(cell).map(|line| line as u16)).collect(),
            neighbours,
            ends: ends.map(|end| number(end).expect("a section holds its ends")),
        }
    }
}

/// The neighbours that are there.
pub fn present(neighbours: &[u32; 4]) -> impl Iterator<Item = usize> {
    neighbours.iter().filter(|&&cell| cell != NONE).map(|&cell| cell as usize)
}

/// Puts `new` in place of the first `old`.
pub fn replace(neighbours: &mut [u32; 4], old: u32, new: u32) {
    let place = neighbours.iter_mut().find(|cell| **cell == old);
    *place.expect("links are mutual, and a cell has four at most") = new;
}

/// A depth-first search from the start, on an explicit stack.
struct Search<'a> {
    links: &'a Links,
    /// Each cell's place in `unfinished` when it was reached.
    reached: Vec<u32>,
    /// The cells that have been reached and are in no component yet.
    unfinished: Vec<u32>,
    stack: Vec<Visit>,
}

struct Visit {
    cell: u32,
    moves_tried: u8,
    /// The earliest cell that a link reaches from this one or from those found through it.
    earliest: u32,
}

impl<'a> Search<'a> {
    fn new(links: &'a Links) -> Self {
        let reached = vec![NONE; links.cells()];
        let mut search = Self { links, reached, unfinished: Vec::new(), stack: Vec::new() };
        search.reach(links.start);
        search
    }

    fn reach(&mut self, cell: Cell) {
        let earliest = self.unfinished.len() as u32;
        self.reached[cell] = earliest;
        self.unfinished.push(cell as u32);
        self.stack.push(Visit { cell: cell as u32, moves_tried: 0, earliest });
    }

    /// The next component: the cell that it hangs from, and where its others begin in `unfinished`.
    fn next_component(&mut self) -> Option<(Cell, usize)> {
        loop {
            let visit = self.stack.last_mut()?;
            match self.links.next_move(visit.cell as Cell, &mut visit.moves_tried) {
                Some(next) if self.reached[next] == NONE => self.reach(next),
                Some(next) => visit.earliest = visit.earliest.min(self.reached[next]),
                None => {
                    let child = self.stack.pop()?;
                    let parent = self.stack.last_mut()?;
                    parent.earliest = parent.earliest.min(child.earliest);
                    if child.earliest >= self.reached[parent.cell as Cell] {
                        let first = self.reached[child.cell as Cell];
                        return Some((parent.cell as Cell, first as usize));
                    }
                }
            }
        }
    }
}
