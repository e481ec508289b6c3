// Read the parts from the end. Each ".." cancels the next name that is met, so
// a count of those still owed is enough.
// Time O(n), extra space O(n).

impl Solution {
    pub fn simplify_path(path: String) -> String {
        let mut owed = 0;
        let mut kept = Vec::new();
        for part in path.rsplit('/') {
            match part {
                "" | "." => {}
                ".." => owed += 1,
                _ if owed > 0 => owed -= 1,
                name => kept.push(name),
            }
        }
        kept.reverse();
        format!("/{}", kept.join("/"))
    }
}
