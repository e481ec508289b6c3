//! Imports run one way: down the table of ARCHITECTURE.md.

use super::read;
use crate::harness::checkout;

#[test]
fn a_folder_imports_only_from_those_below_it() {
    let page = read("ARCHITECTURE.md");
    let map = page.split("\n## ").find(|section| section.starts_with("The map")).unwrap();
    let layers = Vec::from_iter(map.lines().filter_map(|line| line.strip_prefix("| `")?.split('`').next()));
    let depth = |name: &str| layers.iter().position(|layer| *layer == name);
    for file in walkdir::WalkDir::new(checkout("src")).into_iter().flatten() {
        let path = file.path().strip_prefix(checkout("src")).unwrap().to_str().unwrap();
        if path == "main.rs" || !path.ends_with(".rs") {
            continue;
        }
        let own = depth(path.split(['/', '.']).next().unwrap()).unwrap_or_else(|| panic!("{path} is not on the map"));
        for imported in read(file.path()).split("crate::").skip(1).filter_map(|rest| rest.split([':', ';']).next()) {
            assert!(depth(imported).is_none_or(|theirs| theirs >= own), "{path} imports from {imported}");
        }
    }
}
