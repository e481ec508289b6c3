// expect: wrong-answer
// Replaces each pair of slashes once, so three in a row still leave an empty
// name.

impl Solution {
    pub fn simplify_path(path: String) -> String {
        let path = path.replace("//", "/");
        let mut names = Vec::new();
        for part in path.trim_matches('/').split('/') {
            match part {
                "." => {}
                ".." => {
                    names.pop();
                }
                name => names.push(name),
            }
        }
        format!("/{}", names.join("/"))
    }
}
