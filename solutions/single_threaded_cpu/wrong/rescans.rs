// expect: time-limit
// Looks through all the remaining tasks for each choice: O(n^2).

impl Solution {
    pub fn get_order(tasks: Vec<Vec<i32>>) -> Vec<i32> {
        let mut left: Vec<usize> = (0..tasks.len()).collect();
        let (mut order, mut clock) = (Vec::new(), 0i64);
        while let Some(earliest) = left.iter().map(|&task| tasks[task][0]).min() {
            clock = clock.max(i64::from(earliest));
            let place = (0..left.len())
                .filter(|&place| i64::from(tasks[left[place]][0]) <= clock)
                .min_by_key(|&place| tasks[left[place]][1])
                .unwrap();
            let task = left.remove(place);
            clock += i64::from(tasks[task][1]);
            order.push(task as i32);
        }
        order
    }
}
