//! Shows where two outputs first differ, with invisible characters made visible.

/// How much of a long line is shown on each side of the difference.
const CONTEXT: usize = 36;

/// `None` when the two are equal.
pub(super) fn first_difference(expected: &str, output: &str) -> Option<String> {
    let (mut expected_lines, mut lines) =
        (expected.split_inclusive('\n'), output.split_inclusive('\n'));
    let pairs = std::iter::from_fn(|| match (expected_lines.next(), lines.next()) {
        (None, None) => None,
        pair => Some(pair),
    });
    let ((wanted, got), number) = pairs.zip(1..).find(|((wanted, got), _)| wanted != got)?;
    let symbols = wanted.unwrap_or_default().chars().zip(got.unwrap_or_default().chars());
    let column = symbols.take_while(|(wanted, got)| wanted == got).count();
    let skipped = column.saturating_sub(CONTEXT);
    let (wanted_shown, got_shown) = (excerpt(wanted, skipped), excerpt(got, skipped));
    let shared = wanted_shown.chars().zip(got_shown.chars()).take_while(|(a, b)| a == b).count();
    Some(format!(
        "Line {number} differs at column {}{}:\n    expected: {wanted_shown}\n    printed:  \
         {got_shown}\n              {}^\n(· is a space and ¶ the end of a line.)",
        column + 1,
        remark(wanted, got),
        " ".repeat(shared),
    ))
}

fn remark(wanted: Option<&str>, got: Option<&str>) -> &'static str {
    match (wanted, got) {
        (Some("\n"), _) => ", where an empty line is missing",
        (_, Some("\n")) => ", where there is an extra empty line",
        (Some(wanted), Some(got)) if wanted.strip_suffix('\n') == Some(got) => {
            ", where the final newline is missing"
        }
        (Some(wanted), Some(got)) if wanted.trim_end() == got.trim_end() => {
            ", in its trailing spaces"
        }
        _ => "",
    }
}

fn excerpt(line: Option<&str>, skipped: usize) -> String {
    let Some(line) = line else { return "(the end of the output)".into() };
    let mut rest = line.chars().skip(skipped);
    let shown: String = rest.by_ref().take(2 * CONTEXT).map(visible).collect();
    let dots = |is_cut: bool| if is_cut { "..." } else { "" };
    format!("{}{shown}{}", dots(skipped > 0), dots(rest.next().is_some()))
}

/// The articles print only ASCII, so anything else is spelled out: it may be a look-alike.
pub(super) fn visible(symbol: char) -> String {
    match symbol {
        ' ' => "·".into(),
        '\n' => "¶".into(),
        '\t' => "<tab>".into(),
        _ if symbol.is_ascii_graphic() => symbol.into(),
        _ => format!("<U+{:04X}>", u32::from(symbol)),
    }
}
