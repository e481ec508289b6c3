// expect: wrong-answer
// Lets an equally warm day end the wait.

impl Solution {
    pub fn daily_temperatures(temperatures: Vec<i32>) -> Vec<i32> {
        let mut waits = vec![0; temperatures.len()];
        let mut waiting: Vec<usize> = Vec::new();
        for (today, &temperature) in temperatures.iter().enumerate() {
            while let Some(day) = waiting.pop_if(|day| temperatures[*day] <= temperature) {
                waits[day] = (today - day) as i32;
            }
            waiting.push(today);
        }
        waits
    }
}
