// Begin with every possible start. For each letter in turn, prefix counts rule
// out the stretches that hold the wrong number of it.
// Time O(26 (n + m)), extra space O(n).

impl Solution {
    pub fn find_anagrams(s: String, p: String) -> Vec<i32> {
        let mut starts: Vec<usize> = (0..(s.len() + 1).saturating_sub(p.len())).collect();
        let mut before = vec![0; s.len() + 1];
        for letter in b'a'..=b'z' {
            let wanted = p.bytes().filter(|&other| other == letter).count();
            for (index, other) in s.bytes().enumerate() {
                before[index + 1] = before[index] + usize::from(other == letter);
            }
            starts.retain(|&start| before[start + p.len()] - before[start] == wanted);
        }
        starts.into_iter().map(|start| start as i32).collect()
    }
}
