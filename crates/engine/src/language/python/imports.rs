//! Finds the neighbours that a Python file imports. `driver/judge_neighbours.py` loads them.

use super::SYNTAX;
use crate::language::Folder;
use crate::language::common::{is_word, tokens};

/// The files that the imports in the file `name` may mean.
pub fn imported_files(name: &str, text: &str, folder: &Folder) -> Vec<String> {
    let mut files = Vec::new();
    for module in imported_modules(text) {
        let dots = module.len() - module.trim_start_matches('.').len();
        let path = module[dots..].replace('.', "/");
        if dots > 0 {
            let relative = format!("{}{path}", "../".repeat(dots - 1));
            files.extend(Folder::resolve(name, &relative).iter().flat_map(|path| files_along(path)));
            continue;
        }
        files.extend(files_along(&path));
        // As in `from solutions.two_sum.node import Node`, which is written from the root of a repository.
        if let Some((_, inside)) = format!("/{path}").split_once(&format!("/{}/", folder.own_name())) {
            files.extend(files_along(inside));
        }
    }
    files
}

/// Each step of `a/b` may be a module or a package.
fn files_along(path: &str) -> Vec<String> {
    let mut files = Vec::new();
    let mut package = String::new();
    for step in path.split('/') {
        files.push(format!("{package}{step}.py"));
        package = format!("{package}{step}/");
        files.push(format!("{package}__init__.py"));
    }
    files
}

/// Dotted names. What `from` takes out of a module is among them, because it may be a module too.
fn imported_modules(text: &str) -> Vec<String> {
    let mut tokens = tokens(text, &SYNTAX);
    tokens.retain(|token| *token != "\\");
    let mut modules = Vec::new();
    let mut rest = &tokens[..];
    while let Some((&keyword, after)) = rest.split_first() {
        rest = after;
        if keyword == "import" {
            modules.extend(take_names(&mut rest));
        } else if keyword == "from" {
            let module = take_dotted_name(&mut rest);
            let Some(after) = rest.strip_prefix(&["import"]) else { continue };
            rest = after.strip_prefix(&["("]).unwrap_or(after);
            let dot = if module.ends_with('.') { "" } else { "." };
            modules.extend(take_names(&mut rest).iter().map(|name| format!("{module}{dot}{name}")));
        }
    }
    modules
}

/// Takes `a.b as c, d` from the front. A `*` gives an empty name.
fn take_names(rest: &mut &[&str]) -> Vec<String> {
    let mut names = Vec::new();
    loop {
        names.push(take_dotted_name(rest));
        match *rest {
            [",", after @ ..] | ["as", _, ",", after @ ..] => *rest = after,
            _ => return names,
        }
    }
}

fn take_dotted_name(rest: &mut &[&str]) -> String {
    let mut name = String::new();
    while let Some((&token, after)) = rest.split_first() {
        let wants_word = name.is_empty() || name.ends_with('.');
        if token != "." && !(wants_word && is_word(token) && token != "import") {
            break;
        }
        name.push_str(token);
        *rest = after;
    }
    name
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_form_of_import_is_read() {
        let text = "import a.b as c, \\\n d\nfrom . import e\nfrom ..f import (g as h,\n i)\nfrom j import *\n\
                    # import k\ndef l(): yield from m; 'import n'";
        assert_eq!(imported_modules(text), ["a.b", "d", ".e", "..f.g", "..f.i", "j."]);
    }
}
