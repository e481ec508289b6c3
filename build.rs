//! Embeds the bundled problems and solutions, and writes the drivers that link
//! registered solutions and rules files into the judge.

#![allow(dead_code, reason = "the shared files serve the judge too")]

#[path = "src/language/rust/driver.rs"]
mod driver;
#[path = "src/problem/signature.rs"]
mod problem;
#[path = "src/language/rust/rules_driver.rs"]
mod rules_driver;
#[path = "src/value/types.rs"]
mod value;

use heck::ToSnakeCase;
use problem::{Class, Function, Signature};
use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

#[derive(serde::Deserialize)]
struct Heading {
    id: String,
    number: Option<u32>,
    function: Option<Function>,
    class: Option<Class>,
}

/// For a solution whose problem cannot be read. The judge reports that file when it runs.
const NO_DRIVER: &str = "struct Solution;
impl ::judge::solutions::Solver for JudgeEntry { fn answer(_: &mut ::judge::runtime::Call) {} }";

fn read_problem(path: &str) -> Option<(String, Option<u32>, Signature)> {
    let mut text = encoding_rs::UTF_8.decode(&fs::read(path).ok()?).0.into_owned();
    json_strip_comments::strip(&mut text).ok()?;
    let heading: Heading = serde_json::from_str(&text).ok()?;
    let signature = heading.function.map(Signature::Function).or(heading.class.map(Signature::Class))?;
    Some((heading.id, heading.number, signature))
}

fn files_under(folder: &str) -> Vec<String> {
    println!("cargo::rerun-if-changed={folder}");
    let entries = walkdir::WalkDir::new(folder).into_iter().flatten();
    let paths = entries.filter_map(|entry| entry.path().to_str().map(str::to_owned));
    paths.filter(|path| (path.ends_with(".json") || path.ends_with(".rs")) && Path::new(path).is_file()).collect()
}

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let root = env::var("CARGO_MANIFEST_DIR")?;
    let mut files = [files_under("problems"), files_under("solutions")].concat();
    files.sort();

    for folder in files.iter().filter_map(|path| Some(path.strip_prefix("solutions/")?.split_once('/')?.0)) {
        fs::write(out.join(format!("driver_{folder}.rs")), NO_DRIVER)?;
    }
    let (mut index, mut linked_rules) = (String::new(), String::new());
    for path in files.iter().filter(|path| path.ends_with(".json")) {
        let Some((id, number, signature)) = read_problem(path) else { continue };
        let entry: &str = signature.entry();
        index += &format!("Heading {{ id: {id:?}, number: {number:?}, entry: {entry:?}, path: {path:?} }},\n");
        let name = id.to_snake_case();
        fs::write(out.join(format!("driver_{name}.rs")), driver::solution_driver(&signature, &Default::default()))?;
        let rules = format!("problems/rules/{name}.rs");
        if let Ok(source) = fs::read_to_string(&rules) {
            fs::write(out.join(format!("rules_{name}.rs")), rules_driver::rules_driver(&signature, &source))?;
            linked_rules += &format!("link!({rules:?}, \"rules_{name}.rs\");\n");
        }
    }
    let embed = |path: &String| format!("({path:?}, include_bytes!({:?})),\n", format!("{root}/{path}"));
    fs::write(out.join("files.rs"), format!("&[{}]", files.iter().map(embed).collect::<String>()))?;
    fs::write(out.join("index.rs"), format!("&[{index}]"))?;
    fs::write(out.join("linked_rules.rs"), linked_rules)?;
    Ok(())
}
