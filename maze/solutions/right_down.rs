//! Model answer: each call makes one move and leaves the rest to the next call.

/// Every path from the top-left cell to the bottom-right one.
pub fn paths(rows: usize, cols: usize) -> Vec<String> {
    let mut found = Vec::new();
    walk("", rows - 1, cols - 1, &mut found);
    found
}

/// Adds to `found` every way to finish `path` with so many moves down and to the right.
fn walk(path: &str, downs: usize, rights: usize, found: &mut Vec<String>) {
    if downs == 0 && rights == 0 {
        found.push(path.to_string());
        return;
    }
    if downs > 0 {
        walk(&format!("{path}D"), downs - 1, rights, found);
    }
    if rights > 0 {
        walk(&format!("{path}R"), downs, rights - 1, found);
    }
}
