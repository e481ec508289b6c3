// Skip all the shorter names to learn the length. Among names of one length, the rank is an
// ordinary number in base 26 with A as 0.
// Time O(log n), space O(log n).

impl Solution {
    pub fn convert_to_title(column_number: i32) -> String {
        let (mut rank, mut length) = (i64::from(column_number) - 1, 1);
        while rank >= 26i64.pow(length) {
            rank -= 26i64.pow(length);
            length += 1;
        }
        (0..length).rev().map(|place| char::from(b'A' + (rank / 26i64.pow(place) % 26) as u8)).collect()
    }
}
