//! The outlines of the pieces and of a maze's two ends, each centred in a cell. They need no font.

use crate::scene::Piece;

const QUEEN: &str = "M-22 20-33-17-17 2-16-26-5-1 0-30 5-1 16-26 17 2 33-17 22 20Z\
    M-24 25h48q3 0 3 3v7h-54v-7q0-3 3-3Z\
    M-38-20a5 5 0 1 0 10 0a5 5 0 1 0-10 0ZM-21-28a5 5 0 1 0 10 0a5 5 0 1 0-10 0Z\
    M-5-32a5 5 0 1 0 10 0a5 5 0 1 0-10 0ZM11-28a5 5 0 1 0 10 0a5 5 0 1 0-10 0Z\
    M28-20a5 5 0 1 0 10 0a5 5 0 1 0-10 0Z";

const KNIGHT: &str = "M-18 22C-17 10-4 6-2-6C-7-1-13-2-18 2L-24 7Q-33 5-33-3L-19-24Q-16-29-11-30\
    L-10-39-2-32 2-38 6-30C24-25 27-2 25 22Z\
    M-22 26h48q3 0 3 3v7h-54v-7q0-3 3-3Z\
    M-14-19a3 3 0 1 1 6 0a3 3 0 1 1-6 0Z";

const DISC: &str = "M-30 0a30 30 0 1 0 60 0a30 30 0 1 0-60 0Z";

/// A ring.
pub(super) const START: &str =
    "M-27 0a27 27 0 1 0 54 0a27 27 0 1 0-54 0ZM-19 0a19 19 0 1 1 38 0a19 19 0 1 1-38 0Z";

/// A flag, whose pole stands clear of a path that ends in the centre.
pub(super) const GOAL: &str = "M16 36V-38h5l24 15-24 15V36Z";

pub(super) fn of_piece(piece: Piece) -> &'static str {
    match piece.letter {
        'Q' => QUEEN,
        'K' | 'N' => KNIGHT,
        _ => DISC,
    }
}
