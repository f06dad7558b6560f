//! What a cell does to the words. Two letters matter: the cell's, and its right neighbour's.
//!
//! Without the link between them, a word stays as it is. With it, where `#` is a full cell:
//!
//! ```text
//! ..  →  ()         .)  →  )#         ).  →  .)         )(  →  .#
//! ()  →  a loop     .(  →  (#         (.  →  .(         (( … )  →  .# … (
//!                                                       ( … ))  →  ) … .#
//! ```

use super::words::{Dictionary, depth, turnings};

/// The words of one array that begin in one way.
pub enum Words {
    Main(Vec<u8>),
    Full(Vec<u8>),
}
use Words::{Full, Main};

/// What the sweep does at a cell.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Event {
    /// Paths may take the link to the right, or leave it.
    LinkRight,
    WallRight,
    /// No path may go down from here.
    WallBelow,
}

/// What happens to the counts of the words that a rule goes to.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Action {
    Add,
    /// Adds, and gives the words that it comes from the old counts in return.
    Exchange,
    Clear,
}

/// Takes a stage, an action, the words it goes to and the words it comes from. The arrays change in
/// place, so the stages are in an order that reads each count before it is overwritten.
pub type Rule<'a> = dyn FnMut(u8, Action, Words, Words) + 'a;

/// Says what `event` does to the words that have `prefix` to the left of the cell.
pub fn rules(dictionary: &Dictionary, prefix: &[u8], event: Event, rule: &mut Rule) {
    let main = |letters: &[u8]| Main([prefix, letters].concat());
    let full = |letters: &[u8]| Full([prefix, letters].concat());
    match event {
        Event::WallRight => {
            rule(0, Action::Add, main(b"."), full(b""));
            rule(1, Action::Clear, full(b""), full(b""));
        }
        Event::WallBelow => {
            for end in [b")", b"("] {
                rule(0, Action::Clear, main(end), main(end));
                rule(0, Action::Clear, full(end), full(end));
            }
        }
        Event::LinkRight => {
            // A new piece begins.
            rule(0, Action::Add, main(b"()"), main(b".."));
            // A full cell takes no link, and is left behind as an empty one.
            rule(1, Action::Add, main(b".."), full(b"."));
            rule(2, Action::Clear, full(b"."), full(b"."));
            for end in [b')', b'('] {
                // The same, while the neighbour's end moves here and leaves the neighbour full.
                rule(1, Action::Exchange, main(&[b'.', end]), full(&[end]));
                // This cell's end moves to the neighbour.
                rule(2, Action::Add, main(&[b'.', end]), main(&[end, b'.']));
            }
            // Two pieces join, and leave the neighbour full. `()` would close a loop.
            rule(3, Action::Add, full(b"."), main(b")("));
            if let Some(turned) = turnings(prefix).pop() {
                rule(3, Action::Add, Full([&turned[..], b"."].concat()), main(b"))"));
            }
            join_two_opens(dictionary, prefix, &[prefix, b"(("].concat(), rule);
        }
    }
}

/// Joins `((`: reads on from `word` in every way until the inner bracket closes, and turns that `)`.
fn join_two_opens(dictionary: &Dictionary, prefix: &[u8], word: &[u8], rule: &mut Rule) {
    for longer in dictionary.longer(word) {
        if depth(&longer[prefix.len()..]) > depth(b"(") {
            join_two_opens(dictionary, prefix, &longer, rule);
        } else {
            let between = &word[prefix.len() + 2..];
            rule(3, Action::Add, Full([prefix, b".", between, b"("].concat()), Main(longer));
        }
    }
}
