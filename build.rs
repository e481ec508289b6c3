//! Turns `problems/` and `solutions/` into what the binary carries. `src/bundle.rs` and `solutions/mod.rs` include
//! the files that this writes. A driver is compiled only if a line in `solutions/mod.rs` links it.

use anyhow::{Context, Result};
use judge_model::driver::{Spelling, rules_driver, solution_driver, usual_prelude};
use judge_model::problem::{Content, Document, IndexedProblem, Signature, folder_name, rules_path};
use std::collections::{BTreeSet, HashMap};
use std::path::{Path, PathBuf};
use std::{env, fs};

const SHIPPED_LIST: &str = "solutions/shipped.txt";
const EDITIONS: &str = "solutions/editions.txt";
const EMBEDDED_EXTENSIONS: [&str; 4] = [".json", ".rs", ".py", ".md"];

/// For a solution whose problem cannot be read. The judge reports that file when it runs.
const EMPTY_DRIVER: &str =
    "impl ::judge::solutions::Solver for JudgeEntry { fn answer(_: &mut ::judge::runtime::Call) {} }";

struct BundledProblem {
    indexed: IndexedProblem,
    signature: Signature,
    reference: Option<String>,
}

fn main() -> Result<()> {
    let mut paths = files_under("problems");
    paths.extend(files_under("solutions"));
    let editions = read_editions()?;
    let problems: Vec<BundledProblem> = paths.iter().filter_map(|path| read_problem(path, &editions)).collect();

    let index: Vec<&IndexedProblem> = problems.iter().map(|problem| &problem.indexed).collect();
    write("index.json", &serde_json::to_string(&index)?)?;
    let shipped = shipped_solutions(&problems)?;
    write("files.rs", &embedded_files(&paths, &shipped)?)?;
    write_drivers(&paths, &problems)?;
    // Users keep their own `solutions/mod.rs`, so the names of the files that it includes must not change.
    write("linked_rules.rs", &links_of_the_feature(&problems, &shipped))
}

fn files_under(folder: &str) -> BTreeSet<String> {
    println!("cargo::rerun-if-changed={folder}");
    let mut paths = BTreeSet::new();
    for entry in walkdir::WalkDir::new(folder).into_iter().flatten() {
        let Some(path) = entry.path().to_str() else { continue };
        if EMBEDDED_EXTENSIONS.iter().any(|extension| path.ends_with(extension)) && entry.path().is_file() {
            paths.insert(path.to_owned());
        }
    }
    paths
}

/// For each id, the number of its paragraph.
fn read_editions() -> Result<HashMap<String, usize>> {
    let text = fs::read_to_string(EDITIONS).with_context(|| format!("cannot read {EDITIONS}; restore it"))?;
    let mut editions = HashMap::new();
    let mut edition = 0;
    for line in text.lines() {
        if line.is_empty() {
            edition += 1;
        } else if !line.starts_with('#') {
            editions.insert(line.to_owned(), edition);
        }
    }
    Ok(editions)
}

/// None for a file of another kind, and for a broken one.
fn read_problem(path: &str, editions: &HashMap<String, usize>) -> Option<BundledProblem> {
    if !path.ends_with(".json") {
        return None;
    }
    let document = Document::parse(path.into(), fs::read(path).map_err(anyhow::Error::from));
    let Content::Problem(file) = document.content() else { return None };
    let signature = file.signature()?;
    let edition = editions.get(&file.id).copied().unwrap_or(0);
    let indexed =
        IndexedProblem { heading: file.heading(), edition, entry: signature.entry().to_string(), path: path.into() };
    Some(BundledProblem { indexed, signature, reference: file.reference.clone() })
}

fn write(name: &str, text: &str) -> Result<()> {
    let path = PathBuf::from(env::var("OUT_DIR")?).join(name);
    fs::write(&path, text).with_context(|| format!("cannot write {}", path.display()))
}

/// Any other file under `solutions/` is a user's own.
fn shipped_solutions(problems: &[BundledProblem]) -> Result<BTreeSet<String>> {
    let list = fs::read_to_string(SHIPPED_LIST).with_context(|| format!("cannot read {SHIPPED_LIST}; restore it"))?;
    let mut shipped: BTreeSet<String> = list.lines().map(String::from).collect();
    // A problem cannot be judged without its reference.
    shipped.extend(problems.iter().filter_map(|problem| problem.reference.clone()));
    Ok(shipped)
}

/// A slice of `BundledFile`s.
fn embedded_files(paths: &BTreeSet<String>, shipped: &BTreeSet<String>) -> Result<String> {
    let checkout = env::var("CARGO_MANIFEST_DIR")?;
    let mut items = String::new();
    for path in paths {
        let is_shipped = path.starts_with("problems/") || shipped.contains(path);
        // Only Rust can be registered, so a user's notes and Python stay out of the binary.
        if !is_shipped && !path.ends_with(".rs") {
            continue;
        }
        let place = format!("{checkout}/{path}");
        items +=
            &format!("BundledFile {{ path: {path:?}, bytes: include_bytes!({place:?}), is_shipped: {is_shipped} }},\n");
    }
    Ok(format!("&[{items}]"))
}

/// Writes the files that `register!` includes: a solution's driver, and the link to its problem's rules.
fn write_drivers(paths: &BTreeSet<String>, problems: &[BundledProblem]) -> Result<()> {
    let mut without_problem: BTreeSet<&str> = paths.iter().filter_map(|path| solution_folder(path)).collect();
    for problem in problems {
        let id = &problem.indexed.heading.id;
        let name = folder_name(id);
        without_problem.remove(name.as_str());
        write(&format!("driver_{name}.rs"), &solution_driver(&problem.signature, &Spelling::default()))?;
        write(&format!("link_rules_{name}.rs"), &link_to_rules(id))?;
        if let Ok(rules) = fs::read_to_string(rules_path(id)) {
            write(&format!("rules_{name}.rs"), &rules_driver(&problem.signature, &rules))?;
        }
    }
    for name in without_problem {
        write(&format!("driver_{name}.rs"), &(usual_prelude() + EMPTY_DRIVER))?;
        write(&format!("link_rules_{name}.rs"), "")?;
    }
    Ok(())
}

fn solution_folder(path: &str) -> Option<&str> {
    let (folder, _) = path.strip_prefix("solutions/")?.split_once('/')?;
    Some(folder)
}

/// Empty for a problem with no rules file.
fn link_to_rules(id: &str) -> String {
    let path = rules_path(id);
    if !Path::new(&path).is_file() {
        return String::new();
    }
    format!("link!({path:?}, \"rules_{}.rs\");\n", folder_name(id))
}

/// With the `linked-catalogue` feature, a link to every rules file, and to every shipped solution that is right.
fn links_of_the_feature(problems: &[BundledProblem], shipped: &BTreeSet<String>) -> String {
    let mut links = String::new();
    if env::var_os("CARGO_FEATURE_LINKED_CATALOGUE").is_none() {
        return links;
    }
    for problem in problems {
        let id = &problem.indexed.heading.id;
        links += &link_to_rules(id);
        let name = folder_name(id);
        let folder = format!("solutions/{name}/");
        for path in shipped.range(folder.clone()..).take_while(|path| path.starts_with(&folder)) {
            if path.ends_with(".rs") && !path.contains("/wrong/") && Path::new(path).is_file() {
                links += &format!("link!({path:?}, \"driver_{name}.rs\");\n");
            }
        }
    }
    links
}
