// expect: wrong-answer
// Keeps an asteroid that moves left only if the stack is empty, though those on
// it may move left too.

impl Solution {
    pub fn asteroid_collision(asteroids: Vec<i32>) -> Vec<i32> {
        let mut survivors: Vec<i32> = Vec::new();
        for asteroid in asteroids {
            if asteroid > 0 {
                survivors.push(asteroid);
                continue;
            }
            while survivors.pop_if(|top| 0 < *top && *top < -asteroid).is_some() {}
            match survivors.last() {
                Some(&top) if top == -asteroid => {
                    survivors.pop();
                }
                Some(_) => {}
                _ => survivors.push(asteroid),
            }
        }
        survivors
    }
}
