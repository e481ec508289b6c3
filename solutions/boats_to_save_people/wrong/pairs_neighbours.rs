// expect: wrong-answer
// Pairs the two lightest, and so wastes the partners that the heavy need.

impl Solution {
    pub fn num_rescue_boats(mut people: Vec<i32>, limit: i32) -> i32 {
        people.sort_unstable();
        let (mut next, mut boats) = (0, 0);
        while next < people.len() {
            next += if next + 1 < people.len() && people[next] + people[next + 1] <= limit { 2 } else { 1 };
            boats += 1;
        }
        boats
    }
}
