//! Lays a section out as the arrays need it: the path comes in at the top and leaves at the bottom.
//!
//! The section may be turned, and walked from either end. An end that is not in the first or last
//! row gets a lead, a corridor of its own that runs straight there:
//!
//! ```text
//!                | . . .
//! . . .          | . . .
//! S . G    →     +-S . G-+
//! . . .            . . . |
//! ```

use crate::methods::frontier::{Section, present};

/// One column more would take the arrays past the memory limit.
const WIDEST: usize = 20;

#[derive(Clone, Copy, Default)]
pub struct Cell {
    pub is_used: bool,
    pub links_right: bool,
    pub links_down: bool,
}

pub struct Strip {
    pub rows: Vec<Vec<Cell>>,
    /// The column in which the path enters the first row.
    pub top: usize,
    /// The column in which it leaves the last.
    pub bottom: usize,
}

impl Strip {
    /// The narrowest layout, if there is any.
    pub fn find(section: &Section) -> Option<Self> {
        let [entry, exit] = section.ends;
        let choices =
            [0, 1].into_iter().flat_map(|axis| [(axis, [entry, exit]), (axis, [exit, entry])]);
        let strips = choices.filter_map(|(axis, ends)| Self::lay_out(section, axis, ends));
        strips.min_by_key(|strip| (strip.width(), strip.rows.len()))
    }

    pub fn width(&self) -> usize {
        self.rows[0].len()
    }

    /// Lays the section out with `axis`, 0 for the maze's rows or 1 for its columns, as the rows.
    fn lay_out(section: &Section, axis: usize, [entry, exit]: [usize; 2]) -> Option<Self> {
        let span = |axis: usize| {
            let lines = section.places.iter().map(move |place| usize::from(place[axis]));
            Some((lines.clone().min()?, lines.max()?))
        };
        let ((first_row, last_row), (first_col, last_col)) = (span(axis)?, span(1 - axis)?);
        if last_col - first_col >= WIDEST {
            return None;
        }
        // There is a spare column on each side, for the leads.
        let mut rows =
            vec![vec![Cell::default(); last_col - first_col + 3]; last_row - first_row + 1];
        let place = |cell: usize| {
            let place = section.places[cell].map(usize::from);
            (place[axis] - first_row, place[1 - axis] - first_col + 1)
        };
        for (cell, neighbours) in section.neighbours.iter().enumerate() {
            present(neighbours).for_each(|next| link(&mut rows, place(cell), place(next)));
        }
        let top = dig_lead(&mut rows, place(entry), 0)?;
        let bottom = dig_lead(&mut rows, place(exit), last_row - first_row)?;
        Some(Self { rows, top, bottom }.without_spare_columns())
    }

    fn without_spare_columns(mut self) -> Self {
        for col in [self.width() - 1, 0] {
            if self.rows.iter().all(|row| !row[col].is_used) {
                self.rows.iter_mut().for_each(|row| _ = row.remove(col));
                self.top -= usize::from(self.top > col);
                self.bottom -= usize::from(self.bottom > col);
            }
        }
        self
    }
}

fn link(rows: &mut [Vec<Cell>], from: (usize, usize), to: (usize, usize)) {
    let (first, second) = (from.min(to), from.max(to));
    rows[second.0][second.1].is_used = true;
    let cell = &mut rows[first.0][first.1];
    cell.is_used = true;
    cell.links_right |= second.1 > first.1;
    cell.links_down |= second.0 > first.0;
}

/// Links `end` to `last_row` through unused cells of its own column or the next, and says which.
fn dig_lead(rows: &mut [Vec<Cell>], end: (usize, usize), last_row: usize) -> Option<usize> {
    let span = end.0.min(last_row)..=end.0.max(last_row);
    let is_clear =
        |&col: &usize| span.clone().all(|row| (row, col) == end || !rows[row][col].is_used);
    let col = [end.1, end.1 - 1, end.1 + 1].into_iter().find(is_clear)?;
    link(rows, end, (end.0, col));
    for row in *span.start()..*span.end() {
        link(rows, (row, col), (row + 1, col));
    }
    Some(col)
}
