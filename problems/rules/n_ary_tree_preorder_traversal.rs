const MOST_LEVELS: usize = 1000;

fn validate(root: &[Option<i32>]) -> Result<(), String> {
    if too_deep_from(root).is_some() { Err(format!("the tree has over {MOST_LEVELS} levels")) } else { Ok(()) }
}

fn generate(_random: &mut Random, _kind: &str, root: &mut Vec<Option<i32>>) {
    // The nodes that lie too deep all become siblings on the last level.
    if let Some(position) = too_deep_from(root) {
        let rest = root.split_off(position);
        while root.last() == Some(&None) {
            root.pop();
        }
        root.extend(rest.into_iter().filter(Option::is_some));
    }
}

/// The position of the first node that lies too deep.
fn too_deep_from(tree: &[Option<i32>]) -> Option<usize> {
    let mut levels = Vec::new();
    let mut groups = 0;
    for (position, item) in tree.iter().enumerate() {
        match item {
            None => groups += 1,
            Some(_) if groups == 0 => levels.push(1),
            Some(_) if levels[groups - 1] == MOST_LEVELS => return Some(position),
            Some(_) => levels.push(levels[groups - 1] + 1),
        }
    }
    None
}
