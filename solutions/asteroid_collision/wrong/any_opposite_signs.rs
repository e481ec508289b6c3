// expect: wrong-answer
// Destroys equal neighbours with opposite signs even when they move apart.

impl Solution {
    pub fn asteroid_collision(asteroids: Vec<i32>) -> Vec<i32> {
        let mut survivors: Vec<i32> = Vec::new();
        for asteroid in asteroids {
            if asteroid > 0 {
                if survivors.pop_if(|top| *top == -asteroid).is_none() {
                    survivors.push(asteroid);
                }
                continue;
            }
            while survivors.pop_if(|top| 0 < *top && *top < -asteroid).is_some() {}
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
