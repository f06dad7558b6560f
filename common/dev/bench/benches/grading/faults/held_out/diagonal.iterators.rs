const STEPS: [(char, usize, usize); 3] = [('D', 1, 0), ('R', 0, 1), ('d', 1, 1)];

pub fn paths(rows: usize, cols: usize) -> Vec<String> {
    if rows == 1 && cols == 1 {
        return vec![String::new()];
    }
    let mut all = Vec::new();
    for (letter, down, right) in STEPS {
        if down >= rows || right >= cols {
            continue;
        }
        let tails = paths(rows - down, cols - right);
        all.extend(tails.iter().map(|tail| format!("{letter}{tail}")));
    }
    all
}
