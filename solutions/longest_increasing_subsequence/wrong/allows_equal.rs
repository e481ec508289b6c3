// expect: wrong-answer
// Lets equal items follow each other.

impl Solution {
    pub fn length_of_lis(nums: Vec<i32>) -> i32 {
        let mut tails = Vec::new();
        for number in nums {
            let place = tails.partition_point(|&tail| tail <= number);
            if place == tails.len() {
                tails.push(number);
            } else {
                tails[place] = number;
            }
        }
        tails.len() as i32
    }
}
