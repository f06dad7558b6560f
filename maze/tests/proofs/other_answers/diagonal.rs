//! A right answer in iterators, which builds each path from its end.

pub fn paths(rows: usize, cols: usize) -> Vec<String> {
    if (rows, cols) == (1, 1) {
        return vec![String::new()];
    }
    [('D', 1, 0), ('R', 0, 1), ('d', 1, 1)]
        .into_iter()
        .filter(|&(_, down, right)| rows > down && cols > right)
        .flat_map(|(letter, down, right)| {
            paths(rows - down, cols - right).into_iter().map(move |rest| format!("{letter}{rest}"))
        })
        .collect()
}
