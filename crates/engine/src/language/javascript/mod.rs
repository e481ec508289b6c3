//! JavaScript: Node runs `driver/`, which gives a solution LeetCode's surroundings. What is public here is for
//! TypeScript, which runs on the same driver.

mod driver;
pub mod imports;
mod node;
mod packages;
mod starter;

pub use driver::{Driver, node_class_name, node_class_names};
pub use node::{NODE, program};
pub use packages::{DEBIAN_MODULES, Packages};
pub use starter::{UNWRITTEN, node_classes, oracle_arguments, supplied_notes};

use super::common::{
    self, ReservedWords, Script, Spelling, Syntax, functions_with_bodies, is_word, name_keys, named_after, tokens,
};
use super::{Built, Counting, Folder, Language, Mode, Tools, Typing};
use anyhow::Result;
use judge_model::problem::{Signature, Source};
use std::path::{Path, PathBuf};

pub struct JavaScript;

pub const RESERVED: ReservedWords = ReservedWords(
    "arguments await break case catch class const continue debugger default delete do else enum eval export extends
     false finally for function if import in instanceof let new null return static super switch this throw true try
     typeof var void while with yield",
);

pub const SYNTAX: Syntax = Syntax { line_comment: "//", long_spans: &[("/*", "*/"), ("`", "`")] };

/// What `tsc` writes, and people do not.
const COMPILER_MARKS: [&str; 3] = ["\n//# sourceMappingURL=", "(exports, \"__esModule\"", "\nexport {};"];

const OUTPUT_FOLDERS: [&str; 4] = ["dist", "build", "out", "lib"];

const TYPING: Typing = Typing {
    whole_number: "a whole number",
    list: "an array",
    is_dynamic: true,
    takes_bits_for_booleans: true,
    empty_values: &["null", r#"{"found":"nothing (undefined)"}"#],
    ..Typing::STATIC
};

impl Language for JavaScript {
    fn name(&self) -> &'static str {
        "javascript"
    }

    fn nicknames(&self) -> &'static [&'static str] {
        &["node", "nodejs"]
    }

    fn extensions(&self) -> &'static [&'static str] {
        &["js", "mjs", "cjs"]
    }

    fn definitions(&self, text: &str) -> Vec<String> {
        definitions(text, defined_names(text))
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::starter(signature)
    }

    fn probe(&self, addend: i32) -> String {
        format!("var answer = function (n) {{ return n + {addend}; }};\n")
    }

    fn departures(&self, signature: &Signature, text: &str) -> Vec<String> {
        departures(signature, text, defined_names(text))
    }

    fn neighbours(&self, name: &str, text: &str, folder: &Folder) -> Vec<String> {
        imports::imported_files(name, text, folder, self.extensions())
    }

    /// People also write one solution in both languages, so the name alone does not tell.
    fn compiled_from(&self, path: &Path) -> Option<String> {
        let beside = path.with_extension(path.extension()?.to_str()?.replace("js", "ts"));
        let original = places_of_source(&beside).into_iter().find(|place| place != path && place.is_file())?;
        let text = Source::read(path).ok()?.text;
        let is_compiled =
            text.starts_with("\"use strict\";\n") || COMPILER_MARKS.iter().any(|mark| text.contains(mark));
        if is_compiled { Some(original.file_name()?.to_string_lossy().into()) } else { None }
    }

    fn typing(&self) -> &'static Typing {
        &TYPING
    }

    fn missing_libraries(&self, tools: &Tools) -> Result<Vec<&'static str>> {
        Ok(program(tools, &NODE.find(tools)?).missing_libraries)
    }

    fn install_libraries(&self, tools: &Tools) -> Result<()> {
        packages::install(tools)
    }

    fn build(&self, tools: &Tools, signature: &Signature, source: &Source, mode: Mode) -> Result<Built> {
        build_for(mode, || {
            let node = NODE.find(tools)?;
            let driver = Driver::new(source, self.extensions());
            let script = Script {
                tools,
                signature,
                source,
                interpreter: &node,
                driver: &driver.files(),
                program: program(tools, &node),
                spelling: Spelling { reserved: &RESERVED, defined: defined_names(&source.text) },
                starter: starter::starter,
            };
            common::build(tools, source, &script)
        })
    }

    fn counting(&self) -> Counting {
        Counting::interpreted(3_000_000)
    }

    fn is_on_path(&self) -> bool {
        NODE.on_path().is_some()
    }

    fn toolchain(&self, tools: &Tools) -> Result<String> {
        Ok(NODE.find(tools)?.description())
    }
}

/// Both modes share one build, so counting a solution that has been judged builds nothing.
pub fn build_for(mode: Mode, build: impl FnOnce() -> Result<Built>) -> Result<Built> {
    if !matches!(mode, Mode::Judged | Mode::Counting) {
        return Ok(Built::Unsupported);
    }
    let mut built = build()?;
    if let (Mode::Counting, Built::Ready(program)) = (mode, &mut built) {
        // The driver rewrites the solution with the parser that Node carries.
        program.arguments.insert(0, "--expose-internals".into());
    }
    Ok(built)
}

/// `defined` has the file's functions and classes, here and below.
pub fn definitions(text: &str, mut defined: Vec<&str>) -> Vec<String> {
    // LeetCode's starter leaves this problem's function without a name, so it is known by its oracle.
    if defined.contains(&"solution") && text.contains("isBadVersion") {
        defined.push("firstBadVersion");
    }
    name_keys(&defined)
}

pub fn departures(signature: &Signature, text: &str, defined: Vec<&str>) -> Vec<String> {
    let spelling = Spelling { reserved: &RESERVED, defined };
    let mut clauses = spelling.respellings(signature);
    let name = spelling.of(signature.entry());
    let tokens = tokens(text, &SYNTAX);
    let is_declared = named_after(&tokens, &["function", "var", "let", "const"]).contains(&name.as_str());
    if signature.function().is_some() && spelling.defines("Solution") && !is_declared {
        clauses.push(format!("`{name}` is a method, and not a function of its own"));
    }
    clauses
}

pub fn defined_names(text: &str) -> Vec<&str> {
    let tokens = tokens(text, &SYNTAX);
    let mut names = named_after(&tokens, &["function", "class"]);
    names.extend(functions_with_bodies(&tokens));
    for (at, &name) in tokens.iter().enumerate() {
        if is_word(name) && assigns_function(&tokens[at + 1..]) {
            names.push(name);
        }
    }
    names
}

/// Whether these tokens, after a name, give it a function or a class, as `= function` and `= x => …` do.
pub fn assigns_function(tokens: &[&str]) -> bool {
    matches!(tokens, ["=" | ":", "function" | "async" | "class" | "(", ..] | ["=", _, "=", ">", ..])
}

/// The path itself, and where it would be if it lay beside an output folder, or in `src`, in place of within it.
fn places_of_source(path: &Path) -> Vec<PathBuf> {
    let mut places = vec![path.to_owned()];
    if let Some(output) = path.ancestors().find(|folder| OUTPUT_FOLDERS.iter().any(|name| folder.ends_with(name)))
        && let (Some(project), Ok(rest)) = (output.parent(), path.strip_prefix(output))
    {
        places.extend([project.join(rest), project.join("src").join(rest)]);
    }
    places
}
