// expect: time-limit
// Searches the whole crowd for the best partner of each person, which is O(n^2).

impl Solution {
    pub fn num_rescue_boats(people: Vec<i32>, limit: i32) -> i32 {
        let mut gone = vec![false; people.len()];
        let mut boats = 0;
        while let Some(heaviest) =
            (0..people.len()).filter(|&person| !gone[person]).max_by_key(|&person| people[person])
        {
            gone[heaviest] = true;
            let fitting =
                (0..people.len()).filter(|&person| !gone[person] && people[person] + people[heaviest] <= limit);
            if let Some(partner) = fitting.max_by_key(|&person| people[person]) {
                gone[partner] = true;
            }
            boats += 1;
        }
        boats
    }
}
