//! Makes a file from LeetCode or from a repository into a module in which the driver finds the entry.
//! Every line keeps its number.

use super::outline::{Declaration, declarations, is_imported};
use crate::language::common::closing;
use crate::language::common::{named_after, tokens};
use crate::language::javascript::SYNTAX;

/// A script may add methods to these by declaring an interface of the same name.
const BUILT_INS: [&str; 13] = [
    "Array",
    "ArrayConstructor",
    "BigInt",
    "Boolean",
    "Function",
    "Map",
    "Math",
    "Number",
    "Object",
    "ObjectConstructor",
    "ReadonlyArray",
    "Set",
    "String",
];

/// Replaces `length` bytes of the text.
struct Edit {
    start: usize,
    length: usize,
    replacement: &'static str,
}

pub struct Adapter<'a> {
    text: &'a str,
    tokens: Vec<&'a str>,
    declarations: Vec<Declaration<'a>>,
    edits: Vec<Edit>,
    /// Statements for the end of the file.
    ending: String,
}

impl<'a> Adapter<'a> {
    pub fn new(text: &'a str) -> Self {
        let tokens = tokens(text, &SYNTAX);
        let declarations = declarations(&tokens);
        let mut adapter = Self { text, tokens, declarations, edits: Vec::new(), ending: String::new() };
        adapter.replace_import_meta();
        adapter.keep_built_ins_global();
        adapter
    }

    /// The driver looks for `name` at the top of the file and among the globals. If it is in a namespace or is
    /// imported, this makes it a global. Returns an expression for it.
    pub fn expose(&mut self, name: &str) -> String {
        let is_value = |found: &&Declaration| found.name == name && found.keyword != "interface";
        let outermost = self.declarations.iter().filter(is_value).min_by_key(|found| found.namespaces.len());
        let mut path = name.to_owned();
        match outermost {
            Some(found) if !found.namespaces.is_empty() => {
                let mut keywords = vec![found.at];
                for namespace in found.namespaces.iter().rev() {
                    path = format!("{}.{path}", namespace.name);
                    keywords.push(namespace.at);
                }
                // The outermost namespace is in scope already.
                keywords.pop();
                for at in keywords {
                    self.export(at);
                }
            }
            None if is_imported(&self.tokens, name) => {}
            _ => return path,
        }
        // An imported name may be only a type.
        self.ending += &format!("// @ts-ignore\nif (typeof {path} === \"function\") globalThis.{name} = {path};\n");
        path
    }

    /// Gives the file a declaration of `name`, which hides any global one, unless it has its own.
    pub fn declare(&mut self, name: &str, declaration: &str) {
        let keywords = ["class", "interface", "type", "enum", "function", "const", "let", "var"];
        if !named_after(&self.tokens, &keywords).contains(&name) && !is_imported(&self.tokens, name) {
            self.ending += &format!("{declaration}\n");
        }
    }

    /// Whether the file uses this word, outside its comments and strings.
    pub fn mentions(&self, word: &str) -> bool {
        self.tokens.contains(&word)
    }

    pub fn declares(&self, name: &str) -> bool {
        self.declarations.iter().any(|found| found.name == name && found.keyword != "interface")
    }

    pub fn declares_class(&self, name: &str) -> bool {
        self.declarations.iter().any(|found| found.name == name && found.keyword == "class")
    }

    pub fn finish(mut self) -> String {
        self.edits.sort_by_key(|edit| edit.start);
        self.edits.dedup_by_key(|edit| (edit.start, edit.replacement));
        let mut adapted = String::new();
        let mut copied = 0;
        for edit in &self.edits {
            adapted += &self.text[copied..edit.start];
            adapted += edit.replacement;
            copied = edit.start + edit.length;
        }
        format!("{adapted}{}\n;\n{}", &self.text[copied..], self.ending)
    }

    /// Where the token with this index starts in the text.
    fn offset(&self, at: usize) -> usize {
        self.tokens[at].as_ptr().addr() - self.text.as_ptr().addr()
    }

    fn export(&mut self, keyword_at: usize) {
        if !matches!(self.tokens[..keyword_at], [.., "export"] | [.., "export", "async" | "abstract"]) {
            self.edits.push(Edit { start: self.offset(keyword_at), length: 0, replacement: "export " });
        }
    }

    /// `import.meta.main` and `import.meta.vitest` guard a file's own tests, and only an ES module may have them.
    /// `require` has neither property.
    fn replace_import_meta(&mut self) {
        const META: &str = "import.meta";
        for at in 0..self.tokens.len() {
            let start = self.offset(at);
            if self.text[start..].starts_with(META) {
                self.edits.push(Edit { start, length: META.len(), replacement: "require    " });
            }
        }
    }

    /// In a script, `interface Array<T> {…}` adds to the built-in type. In a module it would hide that.
    fn keep_built_ins_global(&mut self) {
        if self.mentions("import") || self.mentions("export") {
            return;
        }
        for found in &self.declarations {
            let is_addition = found.keyword == "interface" && BUILT_INS.contains(&found.name);
            if !is_addition || !found.namespaces.is_empty() || self.declares(found.name) {
                continue;
            }
            let Some(body) = (found.at..self.tokens.len()).find(|&at| self.tokens[at] == "{") else { continue };
            let last = closing(&self.tokens, body).unwrap_or(self.tokens.len() - 1);
            let is_declared = self.tokens[..found.at].ends_with(&["declare"]);
            let opening = if is_declared { "global { " } else { "declare global { " };
            self.edits.push(Edit { start: self.offset(found.at), length: 0, replacement: opening });
            self.edits.push(Edit { start: self.offset(last) + self.tokens[last].len(), length: 0, replacement: "}" });
        }
    }
}
