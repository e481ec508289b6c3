//! The README and the docs are true: their commands run, their output is real, and their links lead somewhere.
//! `page` says how to write an example. `JUDGE_TESTS_PAGE=teacher` follows only the pages with that in their path.

mod architecture;
mod given;
mod page;
mod picture;
mod reader;
mod solutions;

use crate::harness::{Project, checkout};
use page::Step;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

fn read(path: impl AsRef<Path>) -> String {
    std::fs::read_to_string(checkout("").join(path)).unwrap()
}

fn pages() -> Vec<PathBuf> {
    let docs = walkdir::WalkDir::new(checkout("docs")).sort_by_file_name();
    let docs = docs.into_iter().map(|file| file.unwrap().into_path());
    let docs = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    ["README.md", "CONTRIBUTING.md", "ARCHITECTURE.md"].map(checkout).into_iter().chain(docs).collect()
}

/// The first block that the manual tells its reader to save under this name.
pub fn example(name: &str) -> String {
    for page in pages() {
        for step in page::steps(&read(page)) {
            match step {
                Step::Save { path, text } if path == name => return text,
                _ => {}
            }
        }
    }
    panic!("no page shows {name}");
}

#[test]
fn every_page_works_as_it_is_written() {
    let wanted = std::env::var("JUDGE_TESTS_PAGE").unwrap_or_default();
    let mut pages = pages();
    pages.retain(|page| page.strip_prefix(checkout("")).unwrap().to_str().unwrap().contains(&wanted));
    assert!(!pages.is_empty(), "no page has {wanted:?} in its path");

    let waiting = Mutex::new(pages);
    let next_page = || waiting.lock().unwrap().pop();
    let faults = Mutex::new(Vec::new());
    let follow_pages = || {
        while let Some(page) = next_page() {
            for fault in reader::follow(&page) {
                faults.lock().unwrap().push(format!("{}:\n{fault}", page.display()));
            }
        }
    };
    std::thread::scope(|scope| {
        for _ in 0..std::thread::available_parallelism().unwrap().get() {
            std::thread::Builder::new().name("a page of the manual".into()).spawn_scoped(scope, follow_pages).unwrap();
        }
    });
    let faults = faults.into_inner().unwrap();
    assert!(faults.is_empty(), "\n{}", faults.join("\n\n"));
}

/// These commands need a clone, so the README has them in `shell` blocks.
#[test]
fn the_readme_has_the_commands_of_a_clone() {
    let readme = read("README.md");
    assert!(readme.contains("\ncargo test --release "));
    assert!(readme.contains("\ncargo run --release -- run game-of-life surrounded-regions "));
    let clone = checkout("");
    Project::new().judge(&["-C", clone.to_str().unwrap(), "run", "game-of-life", "surrounded-regions"]).exits(0);

    // Registering takes a rebuild, which `.ci/clone` does.
    let registering = readme.lines().find(|line| line.starts_with("echo 'register!")).unwrap();
    assert!(read(".ci/clone").contains(registering));
}

#[test]
fn the_reference_names_every_command() {
    let page = read("docs/reference/commands.md");
    let help = Project::new().judge(&["--help"]).stdout;
    let listed = help.split("Commands:\n").nth(1).unwrap().lines().take_while(|line| !line.starts_with("  help"));
    for command in listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()) {
        assert!(page.contains(&format!("`{command}")), "docs/reference/commands.md lacks {command}");
    }
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for page in pages() {
        let prose = String::from_iter(read(&page).split('`').step_by(2));
        for link in prose.split("](").skip(1).map(|rest| rest.split(')').next().unwrap()) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_heading =
                |line: &str| line.trim_start_matches(['#', ' ']).to_lowercase().replace(' ', "-") == anchor;
            let leads_somewhere = target.exists() && (anchor.is_empty() || read(&target).lines().any(is_heading));
            if !leads_somewhere {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "\n{}", broken.join("\n"));
}
