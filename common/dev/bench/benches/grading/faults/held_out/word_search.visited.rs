use common::Grid;

fn trace(grid: &Grid<char>, rest: &[char], r: i32, c: i32, used: &mut Vec<Vec<bool>>) -> bool {
    if rest.is_empty() {
        return true;
    }
    if r < 0 || c < 0 || r >= grid.rows() as i32 || c >= grid.cols() as i32 {
        return false;
    }
    let (i, j) = (r as usize, c as usize);
    if used[i][j] || grid[(i, j)] != rest[0] {
        return false;
    }
    used[i][j] = true;
    let found = trace(grid, &rest[1..], r + 1, c, used)
        || trace(grid, &rest[1..], r - 1, c, used)
        || trace(grid, &rest[1..], r, c + 1, used)
        || trace(grid, &rest[1..], r, c - 1, used);
    used[i][j] = false;
    found
}

pub fn contains_word(letters: &mut Grid<char>, word: &str) -> bool {
    let wanted: Vec<char> = word.chars().collect();
    let mut used = vec![vec![false; letters.cols()]; letters.rows()];
    letters.cells().any(|(r, c)| trace(letters, &wanted, r as i32, c as i32, &mut used))
}
