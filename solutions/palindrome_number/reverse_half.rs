// Move digits from the end of x onto a reversed number until that has half of them, and compare
// the halves. Half a number cannot overflow.
// Time O(log x), space O(1).

impl Solution {
    pub fn is_palindrome(x: i32) -> bool {
        if x < 0 || (x % 10 == 0 && x != 0) {
            return false;
        }
        let (mut front, mut back) = (x, 0);
        while front > back {
            back = back * 10 + front % 10;
            front /= 10;
        }
        front == back || front == back / 10
    }
}
