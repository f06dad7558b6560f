pub fn paths(rows: usize, cols: usize) -> Vec<String> {
    let mut done = Vec::new();
    let mut pending = vec![(0, 0, String::new())];
    while let Some((y, x, so_far)) = pending.pop() {
        if y + 1 == rows && x + 1 == cols {
            done.push(so_far);
            continue;
        }
        // The last one in is the first one out.
        if x + 1 < cols {
            pending.push((y, x + 1, format!("{}R", so_far)));
        }
        if y + 1 < rows {
            pending.push((y + 1, x, format!("{}D", so_far)));
        }
    }
    done
}
