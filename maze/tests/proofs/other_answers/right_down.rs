//! A right answer with no recursion: an explicit stack, a struct and a test of its own.

struct Walker {
    row: usize,
    col: usize,
    path: String,
}

const fn last(size: usize) -> usize {
    size - 1
}

pub fn paths(rows: usize, cols: usize) -> Vec<String> {
    let mut found = Vec::new();
    let mut stack = vec![Walker { row: 0, col: 0, path: String::new() }];
    while let Some(Walker { row, col, path }) = stack.pop() {
        if col < last(cols) {
            stack.push(Walker { row, col: col + 1, path: path.clone() + "R" });
        }
        if row < last(rows) {
            stack.push(Walker { row: row + 1, col, path: path.clone() + "D" });
        }
        if (row, col) == (last(rows), last(cols)) {
            found.push(path);
        }
    }
    found
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_corridor_has_one_path() {
        assert_eq!(super::paths(1, 3), ["RR"]);
    }
}
