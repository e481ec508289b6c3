// expect: wrong-answer
// Matches the path without a slash after it, so `/ab` seems to be inside `/a`.

use std::collections::BTreeMap;

struct FileSystem {
    contents: BTreeMap<String, String>,
}

impl FileSystem {
    fn new() -> Self {
        Self { contents: BTreeMap::new() }
    }

    fn ls(&self, path: String) -> Vec<String> {
        if self.contents.get(&path).is_some_and(|content| !content.is_empty()) {
            return vec![path.rsplit('/').next().unwrap().to_string()];
        }
        let prefix = path;
        let below = self.contents.keys().filter_map(|other| other.strip_prefix(&prefix));
        below
            .map(|rest| rest.trim_start_matches('/'))
            .filter(|rest| !rest.is_empty() && !rest.contains('/'))
            .map(String::from)
            .collect()
    }

    fn mkdir(&mut self, path: String) {
        for (end, _) in path.match_indices('/').skip(1) {
            self.contents.entry(path[..end].to_string()).or_default();
        }
        self.contents.entry(path).or_default();
    }

    fn add_content_to_file(&mut self, file_path: String, content: String) {
        self.contents.entry(file_path).or_default().push_str(&content);
    }

    fn read_content_from_file(&self, file_path: String) -> String {
        self.contents[&file_path].clone()
    }
}
