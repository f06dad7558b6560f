//! From a file's bytes to its text, whichever system saved it.

use super::Text;
use crate::{Error, refuse};

const BYTE_ORDER_MARK: char = '\u{feff}';

/// DOS ends a text file with it, and `copy` on Windows still adds one.
const CONTROL_Z: char = '\u{1a}';

impl Text {
    /// Reads UTF-8, or UTF-16 with or without a byte-order mark. Other text is taken for Latin-1.
    pub fn decode(name: &str, bytes: Vec<u8>) -> Result<Self, Error> {
        if bytes.starts_with(b"PK\x03\x04") {
            refuse!("{name} is a zip file, such as a workbook; save it as CSV or as plain text");
        }
        let decoded = match utf16_order(&bytes) {
            Some(order) => utf16(&bytes, order),
            None => Some(String::from_utf8(bytes).unwrap_or_else(|bad| latin1(bad.as_bytes()))),
        };
        let Some(text) = decoded.filter(|text| !text.contains('\0')) else {
            refuse!("{name} is a binary file, not text; save it as plain text in UTF-8");
        };
        let text = text.trim_start_matches(BYTE_ORDER_MARK).trim_end_matches(CONTROL_Z);
        Ok(Self { name: name.to_owned(), content: with_plain_line_endings(text) })
    }
}

type ByteOrder = fn([u8; 2]) -> u16;

/// Without a mark, UTF-16 shows in its zero bytes: the high half of every ASCII character.
fn utf16_order(bytes: &[u8]) -> Option<ByteOrder> {
    let (pairs, _) = bytes.as_chunks::<2>();
    let opening = &pairs[..pairs.len().min(16_384)];
    let zeros = |half: usize| opening.iter().filter(|pair| pair[half] == 0).count();
    match pairs.first()? {
        [0xff, 0xfe] => Some(u16::from_le_bytes),
        [0xfe, 0xff] => Some(u16::from_be_bytes),
        _ if zeros(1) > zeros(0) => Some(u16::from_le_bytes),
        _ if zeros(0) > zeros(1) => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn utf16(bytes: &[u8], order: ByteOrder) -> Option<String> {
    let (pairs, []) = bytes.as_chunks::<2>() else { return None };
    let text: String =
        char::decode_utf16(pairs.iter().copied().map(order)).collect::<Result<_, _>>().ok()?;
    // Most binary data decodes as something, but not as lines or as ASCII.
    let is_text = text.starts_with(BYTE_ORDER_MARK) || text.contains(['\n', '\r']);
    (is_text || text.is_ascii()).then_some(text)
}

fn latin1(bytes: &[u8]) -> String {
    bytes.iter().copied().map(char::from).collect()
}

/// CR CR LF is one line ending: it is what CRLF becomes when Windows converts it again.
fn with_plain_line_endings(text: &str) -> String {
    if !text.contains('\r') {
        return text.to_owned();
    }
    text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(test)]
mod tests {
    use pretty_assertions::assert_eq;

    use super::*;

    fn decoded(bytes: impl Into<Vec<u8>>) -> String {
        Text::decode("it", bytes.into()).map_or_else(|error| error.to_string(), |text| text.content)
    }

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "█ é\n# .\n";
        for marked in [text.to_owned(), format!("{BYTE_ORDER_MARK}{text}")] {
            assert_eq!(decoded(marked.as_str()), text);
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(decoded(Vec::from_iter(marked.encode_utf16().flat_map(order))), text);
            }
        }
        assert_eq!(decoded(b"caf\xe9\n\x1a"), "café\n");
    }

    #[test]
    fn every_line_ending_is_one_newline() {
        for ending in ["\n", "\r\n", "\r", "\r\r\n"] {
            assert_eq!(decoded("a\n\nb\n".replace('\n', ending)), "a\n\nb\n");
        }
    }

    #[test]
    fn what_is_not_text_is_refused() {
        assert!(decoded(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").contains("binary file"));
        assert!(decoded(b"\xff\xfe.\0#").contains("binary file"));
        assert!(decoded(b"PK\x03\x04").contains("save it as CSV"));
    }
}
