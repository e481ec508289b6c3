// expect: time-limit
// Hands out one more candy wherever a rule is broken, and repeats until none
// is. A long slope takes O(n) rounds.

impl Solution {
    pub fn candy(ratings: Vec<i32>) -> i32 {
        let mut candies = vec![1; ratings.len()];
        loop {
            let is_short = |child: usize| {
                [child.wrapping_sub(1), child + 1].into_iter().any(|other| {
                    ratings
                        .get(other)
                        .is_some_and(|&rating| rating < ratings[child] && candies[other] >= candies[child])
                })
            };
            let short: Vec<usize> = (0..ratings.len()).filter(|&child| is_short(child)).collect();
            if short.is_empty() {
                return candies.iter().sum();
            }
            for child in short {
                candies[child] += 1;
            }
        }
    }
}
