//! Puts a verdict into words: what is wrong, drawn on the smallest input, and what to try.

use common::mistakes::Mistake;

use super::checks::Fault;
use super::marks::Marks;
use super::{picture, runaway};
use crate::child::Outcome;
use crate::{Case, Value};

/// As much printing as the runtime passes on for one call.
pub const LONG_PRINTING: usize = 1_000;
const PRINTED_LINES_SHOWN: usize = 10;
const WIDEST_LINE: usize = 160;

pub fn success(marks: &Marks, outcomes: &[Outcome]) -> String {
    let all = names(marks, true);
    let mut text = format!("Passed on all {} inputs: {all}.", outcomes.len());
    let printed: String = outcomes.iter().map(|outcome| outcome.printed.as_str()).collect();
    text += &printing("Your code printed", &printed);
    text
}

pub fn failure(
    case: &Case,
    outcome: &Outcome,
    fault: &Fault,
    mistakes: &[Mistake],
    marks: &Marks,
) -> String {
    let mut text = evidence(case, outcome, fault);
    text += &printing("On this input your code printed", &outcome.printed);
    text += &match mistakes {
        [] => String::new(),
        [only] => format!("\nYour answers match a known mistake, {}", mention(only)),
        several => {
            let list: Vec<String> = several.iter().map(mention).collect();
            format!(
                "\nYour answers match several known mistakes; look for one of these:\n{}",
                indent(&list.join("\n"))
            )
        }
    };
    let (earned, missed) = (names(marks, true), names(marks, false));
    if !marks.is_a_search && !earned.is_empty() && outcome.answer().is_some() {
        text += "\nToo few of its answers are right for partial credit.";
    } else if marks.is_a_search && !earned.is_empty() {
        text += &format!("\nEarned: {earned}. Missed: {missed}.");
    }
    text
}

fn mention(mistake: &Mistake) -> String {
    format!("`{}`: {}.", mistake.name, mistake.explanation)
}

fn names(marks: &Marks, holding: bool) -> String {
    let properties = marks.properties().into_iter().filter(|&(_, holds)| holds == holding);
    properties.map(|(property, _)| property.name()).collect::<Vec<_>>().join(", ")
}

/// What is wrong on this input, and a picture of it.
fn evidence(case: &Case, outcome: &Outcome, fault: &Fault) -> String {
    let picture = |solution| printable(&picture::draw(case, solution));
    let pictures = match fault {
        Fault::Illegal { solution, .. }
        | Fault::Missing { solution, .. }
        | Fault::Repeated { solution, .. }
        | Fault::NotRestored { board: solution } => picture(Some(solution)),
        Fault::OutOfOrder { solution, earlier: other }
        | Fault::NotFirst { solution, first: other } => {
            let (yours, name) = (picture(Some(solution)), name(other));
            format!(
                "{yours}\nIn the task's order, {name} comes before it:\n{}",
                picture(Some(other))
            )
        }
        Fault::NotBest { solution, best } => {
            let (yours, name) = (picture(Some(solution)), name(best));
            format!("{yours}\nBut {name} has {}:\n{}", best.size(), picture(Some(best)))
        }
        _ => picture(None),
    };
    format!("{}\n{pictures}", finding(case, outcome, fault))
}

/// What is wrong on this input, in a sentence.
pub fn finding(case: &Case, outcome: &Outcome, fault: &Fault) -> String {
    let finding = match fault {
        Fault::NoAnswer => runaway::explain(case, outcome),
        Fault::Illegal { solution, objection } => {
            format!("you report {}, but {objection}.", name(solution))
        }
        Fault::Missing { solution, found: 0, of: 1 } => format!("you miss {}.", name(solution)),
        Fault::Missing { solution, found, of } => {
            format!("you find {found} of the {of} solutions, and miss {}.", name(solution))
        }
        Fault::Repeated { solution, times } => {
            format!("you report {} {times} times.", name(solution))
        }
        Fault::OutOfOrder { solution, .. } => format!("you report {} too early.", name(solution)),
        Fault::NotFirst { solution, .. } => {
            format!("you report {}, which is legal.", name(solution))
        }
        Fault::NotBest { solution, .. } => {
            let unit = if solution.as_text().is_some() { "moves" } else { "pieces" };
            format!("you report {}, whose number of {unit} is {}.", name(solution), solution.size())
        }
        Fault::NotRestored { .. } => {
            "you do not undo every change: this is what you leave behind.".into()
        }
        Fault::WrongCount { count, right } => {
            format!("you count {count}, but the answer is {right}.")
        }
        Fault::CalledSafe { objection } => format!("you call the square safe, but {objection}."),
        Fault::CalledAttacked => "you call the square unsafe, but nothing attacks it.".into(),
    };
    printable(&format!("With {}, {finding}", case.puzzle.describe()))
}

fn name(solution: &Value) -> String {
    match solution.as_text() {
        Some("") => "the empty path".into(),
        Some(path) => format!("the path \"{}\"", cut(&path.escape_debug().to_string(), 60)),
        None => "this board".into(),
    }
}

fn printing(heading: &str, printed: &str) -> String {
    if printed.trim().is_empty() {
        return String::new();
    }
    format!("\n{heading}:\n{}", indent(&shorten(printed, PRINTED_LINES_SHOWN)))
}

/// The first `most_lines` of `text`, none very long, with a mark where anything is left out.
pub fn shorten(text: &str, most_lines: usize) -> String {
    let mut lines: Vec<String> =
        text.lines().take(most_lines).map(|line| cut(line, WIDEST_LINE)).collect();
    if text.lines().count() > most_lines {
        lines.push("...".into());
    }
    printable(&lines.join("\n"))
}

fn cut(line: &str, width: usize) -> String {
    match line.char_indices().nth(width) {
        Some((end, _)) => format!("{}...", &line[..end]),
        None => line.into(),
    }
}

/// A student's text must not drive the terminal of whoever reads the report.
fn printable(text: &str) -> String {
    text.replace(|symbol: char| symbol.is_control() && symbol != '\n' && symbol != '\t', "\u{fffd}")
}

fn indent(text: &str) -> String {
    let lines: Vec<String> =
        text.lines().map(|line| format!("    {line}").trim_end().into()).collect();
    lines.join("\n")
}
