//! Chooses the order in which to take a section's junctions, so that the frontier stays short.
//!
//! A corridor is walked whole or not at all, so it counts as one link however it winds. Each link
//! that crosses the frontier about triples the table, which makes a good order worth looking for.

use super::beam;
use super::sections::{NONE, Section, present, replace};
use super::table::{Ends, Table};

/// The most links that the frontier may cross; a section's two ends take a slot each. A table for
/// that many is far past the memory limit.
pub const MOST_LINKS: usize = Ends::SLOTS - 2;

/// With this many loops to a junction a section is nearly open, and no order beats a sweep.
const NEARLY_OPEN: f64 = 0.8;

const BEAM_WIDTHS: [usize; 6] = [1, 4, 16, 64, 256, 1024];

/// A beam search may grow this many regions in all.
const MOST_REGIONS: usize = 1 << 20;

/// One region is worth growing for this much work, which takes a few times as long.
const WORK_PER_REGION: f64 = 100.0;

/// How many times too high [`table_size`] can be. Walls rule out many pairings.
const OVERESTIMATE_IF_OPEN: f64 = 4.0;
const OVERESTIMATE_IF_WALLED: f64 = 12.0;

/// A section's junctions, in the order to take them.
pub struct Order {
    /// For each junction, the places in this order of the junctions that it is linked to.
    pub neighbours: Vec<[u32; 4]>,
    pub ends: [usize; 2],
    /// For each junction, an estimate of the table's size after it.
    pub sizes: Vec<f64>,
}

impl Order {
    /// The best order found, or `None` if its table would be far too large. The search is shorter
    /// if another method can count the section with little `rival_work`.
    pub fn find(section: &Section, rival_work: f64) -> Option<Self> {
        let neighbours = without_corridors(section);
        let is_junction = |&cell: &usize| neighbours[cell] != [NONE; 4];
        let junctions: Vec<usize> = (0..neighbours.len()).filter(is_junction).collect();
        let mut by_columns = junctions.clone();
        by_columns.sort_by_cached_key(|&cell| section.places[cell][1]);

        let order = |junctions: &[usize]| Self::new(&neighbours, section.ends, junctions);
        let mut best = better(order(&junctions), order(&by_columns));
        let is_nearly_open = section.loops() as f64 > NEARLY_OPEN * junctions.len() as f64;
        for width in BEAM_WIDTHS {
            let work = best.as_ref().map_or(rival_work, |best| best.work().min(rival_work));
            let regions = width * junctions.len();
            let is_too_dear =
                work < regions as f64 * WORK_PER_REGION || (width > 1 && regions > MOST_REGIONS);
            if is_nearly_open || is_too_dear {
                break;
            }
            let found = beam::search(&neighbours, &junctions, width);
            best = better(best, found.and_then(|junctions| order(&junctions)));
        }
        let excess = if is_nearly_open { OVERESTIMATE_IF_OPEN } else { OVERESTIMATE_IF_WALLED };
        best.filter(|best| best.may_fit(section.bits(), excess))
    }

    /// An estimate of the number of table entries that the count will handle.
    pub fn work(&self) -> f64 {
        self.sizes.iter().sum()
    }

    /// There is none if the frontier would cross too many links.
    fn new(neighbours: &[[u32; 4]], ends: [usize; 2], junctions: &[usize]) -> Option<Self> {
        let mut place = vec![NONE; neighbours.len()];
        let (mut links, mut sizes) = (0, Vec::new());
        for (index, &junction) in junctions.iter().enumerate() {
            place[junction] = index as u32;
            let closed = present(&neighbours[junction]).filter(|&next| place[next] != NONE).count();
            links = links + present(&neighbours[junction]).count() - 2 * closed;
            sizes.push((links <= MOST_LINKS).then(|| table_size(links))?);
        }
        let renumber = |cell: u32| place.get(cell as usize).copied().unwrap_or(NONE);
        Some(Self {
            neighbours: junctions.iter().map(|&cell| neighbours[cell].map(renumber)).collect(),
            ends: ends.map(|end| place[end] as usize),
            sizes,
        })
    }

    /// The counts grow steadily, to about `bits` bits at the end.
    fn may_fit(&self, bits: usize, overestimate: f64) -> bool {
        self.sizes.iter().enumerate().all(|(done, size)| {
            size / overestimate < Table::capacity(bits * done / self.sizes.len()) as f64
        })
    }
}

fn better(first: Option<Order>, second: Option<Order>) -> Option<Order> {
    first.into_iter().chain(second).min_by(|first, second| first.work().total_cmp(&second.work()))
}

/// The section's links, once each corridor cell has handed its two neighbours to each other.
fn without_corridors(section: &Section) -> Vec<[u32; 4]> {
    let mut neighbours = section.neighbours.clone();
    for cell in (0..neighbours.len()).filter(|cell| !section.ends.contains(cell)) {
        if let [before, after, NONE, NONE] = neighbours[cell] {
            replace(&mut neighbours[before as usize], cell as u32, after);
            replace(&mut neighbours[after as usize], cell as u32, before);
            neighbours[cell] = [NONE; 4];
        }
    }
    neighbours
}

/// About how many ways there are for pieces to end on `links` links without crossing each other.
pub fn table_size(links: usize) -> f64 {
    let shifted = (links + 2) as f64;
    2.5 * 3_f64.powi(links as i32) / (shifted * shifted.sqrt())
}
