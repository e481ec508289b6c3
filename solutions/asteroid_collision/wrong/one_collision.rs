// expect: wrong-answer
// Lets an asteroid destroy only one smaller one.

impl Solution {
    pub fn asteroid_collision(asteroids: Vec<i32>) -> Vec<i32> {
        let mut survivors: Vec<i32> = Vec::new();
        for asteroid in asteroids {
            if asteroid > 0 {
                survivors.push(asteroid);
                continue;
            }
            survivors.pop_if(|top| 0 < *top && *top < -asteroid);
            match survivors.last() {
                Some(&top) if top == -asteroid => {
                    survivors.pop();
                }
                Some(&top) if top > 0 => {}
                _ => survivors.push(asteroid),
            }
        }
        survivors
    }
}
