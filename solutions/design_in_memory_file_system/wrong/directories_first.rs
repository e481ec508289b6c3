// expect: wrong-answer
// Lists the directories before the files.

use std::collections::BTreeMap;

#[derive(Default)]
struct Entry {
    children: BTreeMap<String, Entry>,
    content: Option<String>,
}

struct FileSystem {
    root: Entry,
}

impl FileSystem {
    fn new() -> Self {
        Self { root: Entry::default() }
    }

    fn ls(&mut self, path: String) -> Vec<String> {
        let entry = self.walk(&path);
        if entry.content.is_some() {
            return vec![path.rsplit('/').next().unwrap().to_string()];
        }
        let mut names: Vec<String> = entry.children.keys().cloned().collect();
        names.sort_by_key(|name| entry.children[name].content.is_some());
        names
    }

    fn mkdir(&mut self, path: String) {
        self.walk(&path);
    }

    fn add_content_to_file(&mut self, file_path: String, content: String) {
        self.walk(&file_path).content.get_or_insert_default().push_str(&content);
    }

    fn read_content_from_file(&mut self, file_path: String) -> String {
        self.walk(&file_path).content.clone().unwrap()
    }

    /// Follows a path, and creates whatever is missing.
    fn walk(&mut self, path: &str) -> &mut Entry {
        let mut entry = &mut self.root;
        for name in path.split('/').filter(|name| !name.is_empty()) {
            entry = entry.children.entry(name.to_string()).or_default();
        }
        entry
    }
}
