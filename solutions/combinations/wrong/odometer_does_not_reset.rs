// expect: wrong-answer
// Advances the last number that can grow, but does not bring the later ones back down.

impl Solution {
    pub fn combine(n: i32, k: i32) -> Vec<Vec<i32>> {
        let mut chosen: Vec<i32> = (1..=k).collect();
        let mut choices = vec![chosen.clone()];
        while let Some(place) = (0..k).rev().find(|&place| chosen[place as usize] < n - k + place + 1) {
            chosen[place as usize] += 1;
            choices.push(chosen.clone());
        }
        choices
    }
}
