//! Writes answers in the JSON form that the judge reads as a `Value`.

use crate::grid::Grid;

/// Anything that an exercise can return.
pub trait Json {
    /// The value as one line of JSON.
    fn to_json(&self) -> String;
}

impl Json for bool {
    fn to_json(&self) -> String {
        format!(r#"{{"Flag":{self}}}"#)
    }
}

impl Json for u64 {
    fn to_json(&self) -> String {
        format!(r#"{{"Number":{self}}}"#)
    }
}

impl Json for String {
    fn to_json(&self) -> String {
        format!(r#"{{"Text":{}}}"#, quote(self))
    }
}

impl Json for Grid<bool> {
    fn to_json(&self) -> String {
        let (rows, cols) = (self.rows(), self.cols());
        let digits: String =
            self.values().iter().map(|&value| if value { '1' } else { '0' }).collect();
        format!(r#"{{"Board":[{rows},{cols},"{digits}"]}}"#)
    }
}

impl<T: Json> Json for Vec<T> {
    fn to_json(&self) -> String {
        let items: Vec<String> = self.iter().map(Json::to_json).collect();
        format!(r#"{{"List":[{}]}}"#, items.join(","))
    }
}

/// `None` travels as an empty list, and `Some` as a list of one.
impl<T: Json> Json for Option<T> {
    fn to_json(&self) -> String {
        let item = self.as_ref().map(Json::to_json).unwrap_or_default();
        format!(r#"{{"List":[{item}]}}"#)
    }
}

/// `text` as a JSON string.
pub fn quote(text: &str) -> String {
    let mut quoted = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' | '\0'..' ' => quoted += &format!("\\u{:04x}", u32::from(character)),
            _ => quoted.push(character),
        }
    }
    quoted + "\""
}
