// expect: wrong-answer
// Refuses a pair that weighs exactly the limit.

impl Solution {
    pub fn num_rescue_boats(mut people: Vec<i32>, limit: i32) -> i32 {
        people.sort_unstable();
        let (mut start, mut end) = (0, people.len());
        let mut boats = 0;
        while start < end {
            end -= 1;
            if people[start] + people[end] < limit {
                start += 1;
            }
            boats += 1;
        }
        boats
    }
}
