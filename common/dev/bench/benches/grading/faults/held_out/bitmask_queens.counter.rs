use common::Grid;

fn search(allowed: &[u32], depth: usize, down: u32, east: u32, west: u32, count: &mut u64) {
    if depth == allowed.len() {
        *count += 1;
        return;
    }
    let mut options = allowed[depth] & !(down | east | west);
    while options > 0 {
        let pick = 1 << options.trailing_zeros();
        options ^= pick;
        search(allowed, depth + 1, down | pick, (east | pick) << 1, (west | pick) >> 1, count);
    }
}

pub fn count_queens(reserved: &Grid<bool>) -> u64 {
    let n = reserved.rows();
    let mut allowed = vec![0; n];
    for y in 0..n {
        for x in 0..n {
            if !reserved[(y, x)] {
                allowed[y] |= 1 << x;
            }
        }
    }
    let mut count = 0;
    search(&allowed, 0, 0, 0, 0, &mut count);
    count
}
