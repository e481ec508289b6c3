// expect: wrong-answer
// Keeps a ".." that has nothing to undo as if it were a name.

impl Solution {
    pub fn simplify_path(path: String) -> String {
        let mut names = Vec::new();
        for part in path.split('/') {
            match part {
                "" | "." => {}
                ".." if !names.is_empty() => {
                    names.pop();
                }
                name => names.push(name),
            }
        }
        format!("/{}", names.join("/"))
    }
}
