fn validate(calls: &[Call]) -> Result<(), String> {
    let mut is_file = HashMap::from([("/", false)]);
    for (index, call) in calls.iter().enumerate() {
        let fault = match call {
            Call::Ls(path) if !is_file.contains_key(path.as_str()) => "lists a path that does not exist",
            Call::ReadContentFromFile(path) if is_file.get(path.as_str()) != Some(&true) => "needs a file that exists",
            Call::Mkdir(path) | Call::AddContentToFile(path, _) if !is_well_formed(path) => {
                "needs a path of one or more names, each after a single slash"
            }
            Call::Mkdir(path) if is_file.contains_key(path.as_str()) => "creates a path that exists",
            Call::Mkdir(path) => {
                if ancestry(path).all(|step| !*is_file.entry(step).or_insert(false)) {
                    continue;
                }
                "leads through a file"
            }
            Call::AddContentToFile(path, _) => {
                let parent = ancestry(path).nth(1).unwrap_or("/");
                if is_file.get(parent) == Some(&false) && *is_file.entry(path).or_insert(true) {
                    continue;
                }
                "needs a file in a directory that exists"
            }
            _ => continue,
        };
        return Err(format!("call {index} {fault}"));
    }
    Ok(())
}

fn is_well_formed(path: &str) -> bool {
    path.starts_with('/') && !path.ends_with('/') && !path.contains("//")
}

/// The path and then each directory above it, short of the root.
fn ancestry(path: &str) -> impl Iterator<Item = &str> {
    std::iter::successors(Some(path), |path| path.rsplit_once('/').map(|(parent, _)| parent))
        .filter(|path| !path.is_empty())
}

/// Grows a file system by legal calls. Names repeat and are prefixes of each other, and some are words that a solution
/// may keep as keys of its own.
fn generate(random: &mut Random, kind: &str, calls: &mut Vec<Call>) {
    let (mut directories, mut files) = (vec![String::new()], Vec::<String>::new());
    for call in &mut calls[1..] {
        let parent = match kind {
            "wide" => "",
            "deep" => &directories[directories.len() - 1],
            _ => &directories[random.below(directories.len())],
        };
        let mut path = format!("{parent}/{}", name(random, kind));
        let is_free = path.len() <= 100 && !directories.contains(&path) && !files.contains(&path);
        let length = if kind == "long-file" { 50 } else { random.pick(&[1, 2, 5, 50]) };
        let content = random.word(length, "abcxyz ");
        *call = match random.below(10) {
            0..=8 if kind == "long-file" && !files.is_empty() => Call::AddContentToFile(files[0].clone(), content),
            0..=2 if is_free => {
                directories.push(path.clone());
                while kind != "wide" && path.len() < 99 && random.chance(0.4) {
                    path = format!("{path}/{}", random.word(1, "ab"));
                    directories.push(path.clone());
                }
                Call::Mkdir(path)
            }
            3 | 4 if is_free => {
                files.push(path.clone());
                Call::AddContentToFile(path, content)
            }
            5 if !files.is_empty() => Call::AddContentToFile(random.pick(&files), content),
            6 if !files.is_empty() => Call::Ls(random.pick(&files)),
            9 if !files.is_empty() => Call::ReadContentFromFile(random.pick(&files)),
            _ => {
                let directory = if random.chance(0.5) { parent.to_string() } else { random.pick(&directories) };
                Call::Ls(if directory.is_empty() { "/".into() } else { directory })
            }
        };
    }
}

fn name(random: &mut Random, kind: &str) -> String {
    let (most, letters) = match kind {
        "extremes" => (99, "az"),
        "wide" => (4, "abcdefghijklmnopqrstuvwxyz"),
        "deep" => (1, "ab"),
        "duplicates" => return random.pick(&["content", "constructor", "file", "root", "children"]).into(),
        _ => (2, "abc"),
    };
    let length = if random.chance(0.3) { most } else { 1 + random.below(most) };
    random.word(length, letters)
}
