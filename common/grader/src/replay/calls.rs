//! What the recorded calls say about a student's functions, and how a call is written.

use std::collections::HashSet;

use super::position;
use crate::Value;
use crate::child::{Arguments, Event};

/// `walk(row: 1, col: 0, path: "D")`
pub fn label(name: &str, arguments: &Arguments) -> String {
    let shown = arguments
        .iter()
        .filter_map(|(name, value)| Some(format!("{name}: {}", spell(value.as_ref()?)?)));
    format!("{name}({})", shown.collect::<Vec<_>>().join(", "))
}

fn spell(value: &Value) -> Option<String> {
    match value {
        Value::Number(number) => Some(number.to_string()),
        // A negative number travels as text.
        Value::Text(text) if text.parse::<i64>().is_ok() => Some(text.clone()),
        Value::Text(text) => Some(format!("{text:?}")),
        Value::List(pair) => {
            Some(format!("({})", pair.iter().map(spell).collect::<Option<Vec<_>>>()?.join(", ")))
        }
        Value::Flag(_) | Value::Board(_) => None,
    }
}

pub fn recursive_functions(events: &[Event]) -> HashSet<&str> {
    let (mut open, mut recursive) = (Vec::new(), HashSet::new());
    for event in events {
        match event {
            Event::Enter { name, .. } => {
                if open.iter().rev().any(|&caller| caller == name) {
                    recursive.insert(name.as_str());
                }
                open.push(name);
            }
            Event::Leave => drop(open.pop()),
            _ => {}
        }
    }
    recursive
}

/// Some students count `row` and `col` down to the goal, and those are not the cell.
pub fn starts_at_the_corner(events: &[Event]) -> bool {
    let first = events.iter().find_map(|event| match event {
        Event::Enter { arguments, .. } => position::coordinates(arguments),
        _ => None,
    });
    first == Some((0, 0))
}
