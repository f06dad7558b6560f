//! The frontier without a hash map: number every pairing of ends, and keep the counts in arrays.
//!
//! Along a straight frontier the pieces of a path cannot cross, so their ends pair off like
//! brackets. A column that no end hangs from is a dot:
//!
//! ```text
//! S-+ +-----+
//!   | | +-+ |
//! . ) ( ( ) ) .
//! ```
//!
//! The [`words`] of one length can be numbered without gaps. So no key is stored, nothing is looked
//! up, and a cell's [`rules`] become a [`plan`] of additions between runs of neighbouring counts.
//! The counts start one limb wide and grow when they must. The numbering, and the second array for
//! words with a full cell, come from Iwashita, Nakazawa, Kawahara, Uno and Minato, "Efficient
//! Computation of the Number of Paths in a Grid Graph with Minimal Perfect Hash Functions".
//!
//! The arrays pay for every word, possible or not. A section that is mostly corridors, or has an
//! end that no [`strip`] can reach, is handed over to the hash map.

mod plan;
mod rules;
mod strip;
mod words;

use common::counts::{Counts, MEMORY_LIMIT};
use common::{Error, Meter};
use num_bigint::BigUint;
use rustc_hash::FxHashMap;

use super::frontier::{self, Order, Progress, Section};
use super::links::Links;
use plan::{Arrays, Plan};
use rules::Event;
use strip::{Cell, Strip};

/// About how many counts the arrays handle in the time that the hash map takes for one.
const SPEEDUP: f64 = 20.0;

/// The plans need memory too.
const ARRAY_LIMIT: usize = MEMORY_LIMIT / 8 * 7;

/// Counts the paths, if the moves are the four directions.
pub fn count(links: &Links, meter: &Meter) -> Result<BigUint, Error> {
    let Some(sections) = frontier::sections(links) else { return Ok(BigUint::ZERO) };
    let jobs: Option<Vec<Job>> = sections.iter().map(Job::cheapest).collect();
    let jobs = jobs.ok_or_else(frontier::too_large)?;
    if !jobs.is_empty() && jobs.iter().all(|job| matches!(job, Job::HashMap(_))) {
        meter.hand_over("frontier");
    }
    let mut plans = Plans::default();
    frontier::multiply(&jobs, Job::work, meter, |job, progress| match job {
        Job::Arrays(strip) => count_strip(strip, &mut plans, progress),
        Job::HashMap(order) => frontier::count_section(order, progress),
    })
}

/// A section, ready for one rung or the other.
enum Job {
    Arrays(Strip),
    HashMap(Order),
}

impl Job {
    fn cheapest(section: &Section) -> Option<Self> {
        let bits = section.bits();
        let strip = Strip::find(section).filter(|strip| fits(&Arrays::new(strip.width()), bits));
        let arrays = strip.map(Self::Arrays);
        let order = Order::find(section, arrays.as_ref().map_or(f64::INFINITY, Self::work));
        let jobs = arrays.into_iter().chain(order.map(Self::HashMap));
        jobs.min_by(|first, second| first.work().total_cmp(&second.work()))
    }

    fn work(&self) -> f64 {
        match self {
            Self::Arrays(strip) => {
                let cells = strip.rows.iter().flatten().filter(|cell| cell.is_used).count();
                cells as f64 * Arrays::new(strip.width()).size() as f64 / SPEEDUP
            }
            Self::HashMap(order) => order.work(),
        }
    }
}

fn fits(arrays: &Arrays, bits: usize) -> bool {
    arrays.size() <= ARRAY_LIMIT / Counts::bytes_each(bits)
}

/// By the strip's width, the column and the event.
type Plans = FxHashMap<(usize, usize, Event), Plan>;

fn count_strip(strip: &Strip, plans: &mut Plans, progress: Progress) -> Result<BigUint, Error> {
    let (width, height) = (strip.width(), strip.rows.len());
    let arrays = Arrays::new(width);
    let mut counts = Counts::zeros(arrays.size(), 1);
    counts.run_mut(arrays.single_end(strip.top), 1)[0] = 1;

    let mut spare_bits = 0;
    for (row, cells) in strip.rows.iter().enumerate() {
        for (column, cell) in cells.iter().enumerate().filter(|(_, cell)| cell.is_used) {
            // A link is taken or not, so a cell at most doubles the sum of the counts.
            if spare_bits == 0 {
                spare_bits = make_room(&arrays, &mut counts)?;
            }
            spare_bits -= 1;
            for event in events(cell, row + 1 == height) {
                let plan = plans.entry((width, column, event));
                plan.or_insert_with(|| Plan::new(&arrays, column, event)).replay(&mut counts);
            }
            progress((row * width + column + 1) as f64 / (height * width) as f64);
        }
    }
    Ok(counts.get(arrays.single_end(strip.bottom)))
}

/// Below the last row only one word is read, so no others need to be cleared.
fn events(cell: &Cell, is_in_last_row: bool) -> impl Iterator<Item = Event> {
    let right = if cell.links_right { Event::LinkRight } else { Event::WallRight };
    let below = (!cell.links_down && !is_in_last_row).then_some(Event::WallBelow);
    [right].into_iter().chain(below)
}

/// Widens the counts if their sum could not double, and says how often it now can.
fn make_room(arrays: &Arrays, counts: &mut Counts) -> Result<u32, Error> {
    match counts.spare_bits() {
        0 if fits(arrays, counts.bits() + 1) => {
            counts.widen();
            Ok(counts.spare_bits())
        }
        0 => Err(frontier::too_large()),
        spare_bits => Ok(spare_bits),
    }
}
