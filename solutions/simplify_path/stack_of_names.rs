// A stack holds the names from the root to the current directory. A name is
// pushed, and ".." pops one if there is any.
// Time O(n), extra space O(n).

impl Solution {
    pub fn simplify_path(path: String) -> String {
        let mut names = Vec::new();
        for part in path.split('/') {
            match part {
                "" | "." => {}
                ".." => {
                    names.pop();
                }
                name => names.push(name),
            }
        }
        format!("/{}", names.join("/"))
    }
}
