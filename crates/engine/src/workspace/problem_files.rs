//! Sorts all that lies under `problems/` by what it is. Nothing is dropped: what cannot be used gets a reason.

use crate::language::{language_of, rules_language_of, rules_path_in, rules_paths};
use judge_model::problem::{Document, FileKind, extends_a_problem, id_in_file_name, meant_cases_name};
use judge_model::support::files::{self, file_name};
use std::path::{Path, PathBuf};
use walkdir::{DirEntry, WalkDir};

const DEEPEST_FOLDER: usize = 8;
/// Folders that tools fill.
const TOOL_FOLDERS: [&str; 5] = [".git", ".ipynb_checkpoints", "__MACOSX", "__pycache__", "node_modules"];
const SET_ASIDE_FOLDERS: [&str; 6] = ["old", "archive", "backup", "backups", "draft", "drafts"];
const PICTURES: [&str; 6] = [".png", ".jpg", ".jpeg", ".gif", ".svg", ".pdf"];
/// Whoever ends a name with one of these means the file to lie unused.
const SET_ASIDE_ENDINGS: [&str; 7] = [".bak", ".old", ".orig", ".off", ".disabled", ".rej", ".tmp"];

/// A file or a folder under `problems/`.
pub struct ProblemsFile {
    pub path: PathBuf,
    pub role: Role,
}

pub enum Role {
    /// A problem, or more cases for one.
    Json,
    Rules,
    /// It is meant for the problem `id`, which must not be judged without it.
    Misnamed {
        id: String,
        meant: String,
    },
    Unreadable(String),
    Unused(Unused),
}

/// Why a file that does no harm is not used.
#[derive(Clone, Copy, PartialEq)]
pub enum Unused {
    /// A README, a schema or an editor's file, which nobody expects to be used.
    Routine,
    ToolsFolder,
    Source,
    SetAside,
    /// A cases file that serves a problem, but not the one that it is named for.
    ForAnother,
    NoRules,
    Other,
}

impl Unused {
    pub fn reason(self) -> &'static str {
        match self {
            Self::Routine | Self::Other => "it is not a problem, a cases file or a rules file",
            Self::ToolsFolder => "it is a folder that a tool fills, and is not looked into",
            Self::Source => "it is source code outside rules/; to judge it, name it or move it to solutions/",
            Self::ForAnother => "it extends another problem than the one in its name, and only that one gets its cases",
            Self::NoRules => "it defines no rule, and is named for no problem",
            Self::SetAside => "its name marks it as a copy, or as set aside",
        }
    }
}

/// The files directly in `folder` come first, because unnamed cases are numbered in this order.
/// Nothing in a folder of `untrusted`, which are real paths, is looked at.
pub fn survey(folder: &Path, untrusted: &[PathBuf]) -> Vec<ProblemsFile> {
    let mut found = Vec::new();
    if !folder.is_dir() {
        return found;
    }
    // Within a folder this is the order of the names, which take long to pick out of thousands of paths.
    let by_path = |left: &DirEntry, right: &DirEntry| left.path().as_os_str().cmp(right.path().as_os_str());
    let mut walk = WalkDir::new(folder).min_depth(1).follow_links(true).sort_by(by_path).into_iter();
    while let Some(entry) = walk.next() {
        match entry {
            Ok(entry) if is_among(&entry, untrusted) && entry.file_type().is_dir() => walk.skip_current_dir(),
            Ok(entry) if entry.file_type().is_dir() => {
                if let Some(role) = role_of_skipped_folder(&entry) {
                    found.push(ProblemsFile { path: entry.into_path(), role });
                    walk.skip_current_dir();
                }
            }
            Ok(entry) => found.push(ProblemsFile { role: role_of_file(entry.path(), folder), path: entry.into_path() }),
            Err(error) => {
                let path = error.path().unwrap_or(folder);
                found.push(ProblemsFile { path: path.into(), role: role_after_error(path, folder, &error) });
            }
        }
    }
    found.sort_by_cached_key(|file| memchr::memchr_iter(b'/', file.path.as_os_str().as_encoded_bytes()).count());
    found
}

fn is_among(entry: &DirEntry, real_paths: &[PathBuf]) -> bool {
    !real_paths.is_empty() && entry.path().canonicalize().is_ok_and(|path| real_paths.contains(&path))
}

/// None for a folder that is looked into.
fn role_of_skipped_folder(entry: &DirEntry) -> Option<Role> {
    let name = entry.file_name().to_string_lossy();
    // Cargo marks its `target` so.
    if TOOL_FOLDERS.contains(&&*name) || entry.path().join("CACHEDIR.TAG").exists() {
        return Some(Role::Unused(Unused::ToolsFolder));
    }
    if SET_ASIDE_FOLDERS.contains(&&*name.to_lowercase()) {
        return Some(Role::Unused(Unused::SetAside));
    }
    if entry.depth() > DEEPEST_FOLDER {
        return Some(Role::Unreadable(format!("it lies over {DEEPEST_FOLDER} folders deep")));
    }
    None
}

fn role_after_error(path: &Path, top: &Path, error: &walkdir::Error) -> Role {
    let Some(cause) = error.io_error() else { return Role::Unreadable("it is a link to a folder around it".into()) };
    // A link that leads nowhere is reported by whatever would have read it.
    if path.is_symlink() && path.extension().is_some() {
        return role_of_file(path, top);
    }
    Role::Unreadable(cause.to_string())
}

fn role_of_file(path: &Path, top: &Path) -> Role {
    let whole = path.to_string_lossy();
    let inside = whole.strip_prefix(&*top.to_string_lossy()).unwrap_or(&whole).trim_start_matches('/');
    let name = file_name(inside);
    let lower_name = name.to_lowercase();
    if is_routine(&lower_name) {
        return Role::Unused(Unused::Routine);
    }
    if SET_ASIDE_ENDINGS.iter().any(|ending| lower_name.ends_with(ending)) {
        return Role::Unused(Unused::SetAside);
    }
    if FileKind::of(name).is_some() {
        return role_of_json(path, inside);
    }
    let is_in_rules = inside.to_lowercase().rsplit('/').nth(1) == Some("rules");
    if is_in_rules && rules_language_of(path).is_some() {
        return Role::Rules;
    }
    let id = id_in_file_name(name).to_owned();
    // As in `two_sum.py.txt`.
    if is_in_rules && let Some(language) = rules_language_of(path.with_extension("")) {
        return Role::Misnamed { meant: rules_path_in(language, &id), id };
    }
    if is_in_rules && language_of(path).is_some() {
        return Role::Misnamed { meant: format!("{}, in that language", rules_paths(&id).join(" or ")), id };
    }
    if language_of(path).is_some() {
        return Role::Unused(Unused::Source);
    }
    role_of_other_file(path, name, id)
}

fn is_routine(name: &str) -> bool {
    let is_editors = name.ends_with(['~', '#']) || name.starts_with("._") || name.starts_with(".#");
    // A problem may be called `license-key-formatting`.
    let may_be_for_a_problem = FileKind::of(name).is_some() || rules_language_of(name).is_some();
    let is_settings = name.starts_with('.') && !may_be_for_a_problem;
    let stem = name.split('.').next().unwrap_or_default();
    let has_prose_name = |word: &str| stem == word || (name.starts_with(word) && !may_be_for_a_problem);
    let is_prose = has_prose_name("readme") || has_prose_name("license") || name.ends_with(".md");
    let is_picture = PICTURES.iter().any(|ending| name.ends_with(ending));
    let is_systems = ["thumbs.db", "desktop.ini", "mod.rs", "lib.rs", "__init__.py"].contains(&name);
    is_editors || is_settings || is_prose || is_picture || is_systems
}

/// A subfolder may belong to a repository of solutions, with JSON files of its own.
fn role_of_json(path: &Path, inside: &str) -> Role {
    let may_be_schema = inside.to_lowercase().ends_with("schema.json");
    if may_be_schema && text_of(path).contains("\"properties\"") {
        return Role::Unused(Unused::Routine);
    }
    let is_at_top = !inside.contains('/') && !inside.starts_with('.');
    if is_at_top || extends_a_problem(inside) || holds_cases(&text_of(path)) {
        return Role::Json;
    }
    Role::Unused(Unused::Other)
}

/// Such as `two-sum.cases.json.txt` or `two-sum.hidden.yaml`.
fn role_of_other_file(path: &Path, name: &str, id: String) -> Role {
    let lower_name = name.to_lowercase();
    let has_part = |wanted: &str| lower_name.split('.').skip(1).any(|part| part == wanted);
    let meant = if has_part("cases") || has_part("hidden") {
        meant_cases_name(name, &id)
    } else if lower_name.contains(".json") && holds_cases(&text_of(path)) {
        format!("{id}.json")
    } else {
        return Role::Unused(Unused::Other);
    };
    // It may be what the real file was made from.
    if path.with_file_name(&meant).exists() {
        return Role::Unused(Unused::SetAside);
    }
    Role::Misnamed { id, meant }
}

/// By its keys alone, so that a file with a mistake in it is still known, and reported.
fn holds_cases(text: &str) -> bool {
    let has_key = |key: &str| text.contains(&format!("\"{key}\""));
    let is_problem = has_key("id") && (has_key("function") || has_key("class"));
    has_key("cases") && (is_problem || has_key("extends"))
}

/// Empty if it cannot be read.
fn text_of(path: &Path) -> String {
    let bytes = files::read_bytes(path, Document::LARGEST_MB).unwrap_or_default();
    encoding_rs::UTF_8.decode(&bytes).0.into_owned()
}
