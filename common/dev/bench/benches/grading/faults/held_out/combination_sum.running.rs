struct Sums {
    chosen: Vec<u32>,
    total: u32,
    complete: Vec<Vec<u32>>,
}

impl Sums {
    fn add_from(&mut self, numbers: &[u32], first: usize, target: u32) {
        if self.total == target {
            self.complete.push(self.chosen.clone());
            return;
        }
        for k in first..numbers.len() {
            if self.total + numbers[k] > target {
                break;
            }
            self.total += numbers[k];
            self.chosen.push(numbers[k]);
            self.add_from(numbers, k, target);
            self.chosen.pop();
            self.total -= numbers[k];
        }
    }
}

pub fn combinations(numbers: &[u32], target: u32) -> Vec<Vec<u32>> {
    let mut sums = Sums { chosen: vec![], total: 0, complete: vec![] };
    sums.add_from(numbers, 0, target);
    sums.complete
}
