//! A file's tokens in one flat list, those inside macros too, each with its place.

use std::ops::{Index, Range};

use proc_macro2::{Span, TokenStream, TokenTree};

#[derive(Default)]
pub struct Token {
    /// A word, a literal as written, or one mark or bracket.
    pub text: String,
    pub bytes: Range<usize>,
    pub line: usize,
    /// For an opening bracket, the index of its partner.
    pub closes: Option<usize>,
}

#[derive(Default)]
pub struct Tokens {
    list: Vec<Token>,
    /// What lies past either end.
    nothing: Token,
}

impl Tokens {
    /// Empty if `source` is not made of tokens.
    pub fn of(source: &str) -> Tokens {
        let (mut tokens, lines) = (Tokens::default(), Lines::of(source));
        tokens.add(source.parse().unwrap_or_default(), &lines);
        tokens
    }

    fn add(&mut self, stream: TokenStream, lines: &Lines) {
        for tree in stream {
            let TokenTree::Group(group) = tree else {
                self.list.push(lines.token(tree.to_string(), tree.span()));
                continue;
            };
            let (open, close) = match group.delimiter() {
                proc_macro2::Delimiter::Brace => ("{", "}"),
                proc_macro2::Delimiter::Bracket => ("[", "]"),
                _ => ("(", ")"),
            };
            let start = self.list.len();
            self.list.push(lines.token(open.into(), group.span_open()));
            self.add(group.stream(), lines);
            self.list[start].closes = Some(self.list.len());
            self.list.push(lines.token(close.into(), group.span_close()));
        }
    }

    pub fn all(&self) -> Range<usize> {
        0..self.list.len()
    }

    pub fn text(&self, at: usize) -> &str {
        &self[at].text
    }

    pub fn texts(&self, range: Range<usize>) -> impl Iterator<Item = &str> {
        self.list[range].iter().map(|token| token.text.as_str())
    }

    /// The indices of the tokens that `span` covers.
    pub fn within(&self, span: Span) -> Range<usize> {
        let first_from = |byte| self.list.partition_point(|token| token.bytes.start < byte);
        first_from(span.byte_range().start)..first_from(span.byte_range().end)
    }

    pub fn is_at(&self, at: usize, words: &[&str]) -> bool {
        words.iter().enumerate().all(|(offset, word)| self.text(at + offset) == *word)
    }

    /// Each index at which `words` begin.
    pub fn find<const N: usize>(&self, words: &[&str; N]) -> std::vec::IntoIter<usize> {
        Vec::from_iter(self.all().filter(|&at| self.is_at(at, words))).into_iter()
    }

    pub fn has<const N: usize>(&self, words: &[&str; N]) -> bool {
        self.find(words).next().is_some()
    }
}

/// For each line, the byte at which each character begins, and then its end. `Span::byte_range`
/// gives the same places, and takes many times as long.
struct Lines(Vec<Vec<usize>>);

impl Lines {
    fn of(source: &str) -> Lines {
        let mut lines = vec![vec![0]];
        for (start, symbol) in source.char_indices() {
            if symbol == '\n' {
                lines.push(Vec::new());
            }
            lines.last_mut().expect("there is a line").push(start + symbol.len_utf8());
        }
        Lines(lines)
    }

    fn token(&self, text: String, span: Span) -> Token {
        let (start, end) = (span.start(), span.end());
        let bytes = self.0[start.line - 1][start.column]..self.0[end.line - 1][end.column];
        Token { text, bytes, line: start.line, closes: None }
    }
}

impl Index<usize> for Tokens {
    type Output = Token;

    fn index(&self, at: usize) -> &Token {
        self.list.get(at).unwrap_or(&self.nothing)
    }
}

#[test]
fn each_token_is_at_its_own_bytes() {
    let source = "// é\r\nfn f() {\n\n\tlet ñ = (\"日\n本\", 'ü') }";
    let tokens = Tokens::of(source);
    assert_eq!((tokens.all().end, tokens[13].line), (14, 5));
    tokens.all().for_each(|at| assert_eq!(&source[tokens[at].bytes.clone()], tokens.text(at)));
}
