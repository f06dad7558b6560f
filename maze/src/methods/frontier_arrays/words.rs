//! The perfect hash: a word's number is its place in the dictionary of all bracket words.
//!
//! The alphabet runs `.`, `)`, `(`. Every word has one `)` too many, which is the end that leads
//! back to the start, so the depth begins at 1. These are all the words of three letters:
//!
//! ```text
//! 0 ..)     1 .).     2 )..     3 )()     4 ())
//! ```
//!
//! Words that begin alike stand together, and how many do depends only on the depth of that
//! beginning and on the number of letters still to come.

use std::ops::Range;

const ALPHABET: [u8; 3] = *b".)(";

/// All the bracket words of one length, in order.
pub struct Dictionary {
    length: usize,
    /// `endings[letters][depth]` is the number of ways to get from `depth` to 0 in `letters`.
    endings: Vec<Vec<usize>>,
}

impl Dictionary {
    pub fn new(length: usize) -> Self {
        let mut dictionary = Self { length, endings: vec![vec![1]] };
        for letters in 0..length {
            let after =
                |depth| ALPHABET.map(|letter| dictionary.endings(letters, depth + rise(letter)));
            let row = (0..=letters as isize + 1).map(|depth| after(depth).iter().sum()).collect();
            dictionary.endings.push(row);
        }
        dictionary
    }

    pub fn size(&self) -> usize {
        self.endings(self.length, 1)
    }

    /// The numbers of the words that begin with `prefix`. For a whole word, its hash.
    pub fn numbers(&self, prefix: &[u8]) -> Range<usize> {
        let (mut first, mut depth, mut letters) = (0, 1, self.length);
        for &letter in prefix {
            if depth < 0 || letters == 0 {
                return first..first;
            }
            letters -= 1;
            if letter != b'.' {
                first += self.endings(letters, depth);
            }
            if letter == b'(' {
                first += self.endings(letters, depth - 1);
            }
            depth += rise(letter);
        }
        first..first + self.endings(letters, depth)
    }

    /// Every way to carry `prefix` on by one letter.
    pub fn longer(&self, prefix: &[u8]) -> impl Iterator<Item = Vec<u8>> {
        let longer = ALPHABET.iter().map(move |&letter| [prefix, &[letter]].concat());
        longer.filter(|word| !self.numbers(word).is_empty())
    }

    /// Every way to carry `prefix` on until it has `length` letters.
    pub fn prefixes(&self, prefix: &[u8], length: usize) -> Vec<Vec<u8>> {
        (prefix.len()..length).fold(vec![prefix.to_vec()], |shorter, _| {
            shorter.iter().flat_map(|word| self.longer(word)).collect()
        })
    }

    fn endings(&self, letters: usize, depth: isize) -> usize {
        let row = &self.endings[letters];
        if depth < 0 || depth as usize >= row.len() { 0 } else { row[depth as usize] }
    }
}

/// How many brackets are open after `prefix`, counting the start's.
pub fn depth(prefix: &[u8]) -> isize {
    1 + prefix.iter().map(|&letter| rise(letter)).sum::<isize>()
}

/// For each `(` that `prefix` leaves open, from left to right: `prefix` with that one made `)`.
pub fn turnings(prefix: &[u8]) -> Vec<Vec<u8>> {
    let mut open = Vec::new();
    for (column, letter) in prefix.iter().enumerate() {
        match letter {
            b'(' => open.push(column),
            b')' => drop(open.pop()),
            _ => {}
        }
    }
    let turned = |column: usize| [&prefix[..column], b")", &prefix[column + 1..]].concat();
    open.into_iter().map(turned).collect()
}

fn rise(letter: u8) -> isize {
    match letter {
        b'(' => 1,
        b')' => -1,
        _ => 0,
    }
}
