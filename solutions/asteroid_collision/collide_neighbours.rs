// Resolve any two neighbours that move towards each other, and step back to
// look at the pair that this creates.
// Time O(n^2) for the removals, extra space O(1).

impl Solution {
    pub fn asteroid_collision(mut asteroids: Vec<i32>) -> Vec<i32> {
        let mut index = 0;
        while index + 1 < asteroids.len() {
            let (left, right) = (asteroids[index], asteroids[index + 1]);
            if left < 0 || right > 0 {
                index += 1;
                continue;
            }
            if left >= -right {
                asteroids.remove(index + 1);
            }
            if left <= -right {
                asteroids.remove(index);
            }
            index = index.saturating_sub(1);
        }
        asteroids
    }
}
