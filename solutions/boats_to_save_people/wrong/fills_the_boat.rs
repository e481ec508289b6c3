// expect: wrong-answer
// Seats as many as the weight allows.

impl Solution {
    pub fn num_rescue_boats(mut people: Vec<i32>, limit: i32) -> i32 {
        people.sort_unstable();
        let (mut start, mut end) = (0, people.len());
        let mut boats = 0;
        while start < end {
            end -= 1;
            let mut load = people[end];
            while start < end && load + people[start] <= limit {
                load += people[start];
                start += 1;
            }
            boats += 1;
        }
        boats
    }
}
