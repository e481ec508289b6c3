// From heaviest to lightest, seat each person in the half-full boat with the most room, or else in
// a new one. Newer boats have more room, so a stack keeps them in order.
// Time O(n log n), extra space O(n).

impl Solution {
    pub fn num_rescue_boats(mut people: Vec<i32>, limit: i32) -> i32 {
        people.sort_unstable();
        let mut rooms: Vec<i32> = Vec::new();
        let mut boats = 0;
        for weight in people.into_iter().rev() {
            if rooms.pop_if(|room| *room >= weight).is_none() {
                rooms.push(limit - weight);
                boats += 1;
            }
        }
        boats
    }
}
