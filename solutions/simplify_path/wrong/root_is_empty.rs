// expect: wrong-answer
// Writes a slash before each name, which leaves nothing for the root.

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
        names.iter().map(|name| format!("/{name}")).collect()
    }
}
