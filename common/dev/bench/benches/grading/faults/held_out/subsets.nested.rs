pub fn subsets(items: &[i32]) -> Vec<Vec<i32>> {
    fn decide(items: &[i32], next: usize, bag: &mut Vec<i32>, bags: &mut Vec<Vec<i32>>) {
        if next >= items.len() {
            bags.push(bag.clone());
            return;
        }
        bag.push(items[next]);
        decide(items, next + 1, bag, bags);
        bag.pop();
        decide(items, next + 1, bag, bags);
    }

    let mut bags = vec![];
    decide(items, 0, &mut vec![], &mut bags);
    bags
}
