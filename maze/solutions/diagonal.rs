//! Model answer: each call returns its own list, and its caller joins the lists.

/// Every path from the top-left cell to the bottom-right one.
pub fn paths(rows: usize, cols: usize) -> Vec<String> {
    finish("", rows - 1, cols - 1)
}

/// Every way to finish `path` when the goal is `below` rows down and `beside` columns across.
fn finish(path: &str, below: usize, beside: usize) -> Vec<String> {
    if below == 0 && beside == 0 {
        return vec![path.to_string()];
    }
    let mut found = Vec::new();
    if below > 0 {
        found.extend(finish(&format!("{path}D"), below - 1, beside));
    }
    if beside > 0 {
        found.extend(finish(&format!("{path}R"), below, beside - 1));
    }
    if below > 0 && beside > 0 {
        found.extend(finish(&format!("{path}d"), below - 1, beside - 1));
    }
    found
}
