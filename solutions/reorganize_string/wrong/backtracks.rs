// expect: time-limit
// Tries every different letter at every place, and backs out of dead ends.

impl Solution {
    pub fn reorganize_string(s: String) -> String {
        let mut counts = [0; 26];
        for letter in s.bytes() {
            counts[usize::from(letter - b'a')] += 1;
        }
        let mut arranged = Vec::new();
        extend(&mut counts, &mut arranged, s.len());
        String::from_utf8(arranged).unwrap()
    }
}

fn extend(counts: &mut [i32; 26], arranged: &mut Vec<u8>, length: usize) -> bool {
    if arranged.len() == length {
        return true;
    }
    for (slot, letter) in (b'a'..=b'z').enumerate() {
        if counts[slot] > 0 && arranged.last() != Some(&letter) {
            counts[slot] -= 1;
            arranged.push(letter);
            if extend(counts, arranged, length) {
                return true;
            }
            arranged.pop();
            counts[slot] += 1;
        }
    }
    false
}
