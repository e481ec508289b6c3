//! JavaScript: Node runs `driver/`, which gives a solution LeetCode's surroundings.

mod node;
mod packages;
mod starter;

use super::common::{
    self, ReservedWords, Script, Spelling, Syntax, functions_with_bodies, is_word, name_keys, named_after, tokens,
};
use super::{Built, Counting, Language, Mode, Tools, Typing};
use anyhow::Result;
use judge_model::problem::{Signature, Source};
use node::NODE;

pub struct JavaScript;

const DRIVER: [(&str, &str); 10] = [
    ("serve.cjs", include_str!("driver/serve.cjs")),
    ("meter.cjs", include_str!("driver/meter.cjs")),
    ("solution.cjs", include_str!("driver/solution.cjs")),
    ("surroundings.cjs", include_str!("driver/surroundings.cjs")),
    ("values.cjs", include_str!("driver/values.cjs")),
    // A worker loads these if the solution may need them.
    ("long_queues.cjs", include_str!("driver/long_queues.cjs")),
    ("older_queues.cjs", include_str!("driver/older_queues.cjs")),
    // Only a worker that counts steps loads these.
    ("counting.cjs", include_str!("driver/counting.cjs")),
    ("builtins.cjs", include_str!("driver/builtins.cjs")),
    ("rewrite.cjs", include_str!("driver/rewrite.cjs")),
];

const RESERVED: ReservedWords = ReservedWords(
    "arguments await break case catch class const continue debugger default delete do else enum eval export extends
     false finally for function if import in instanceof let new null return static super switch this throw true try
     typeof var void while with yield",
);

const SYNTAX: Syntax = Syntax { line_comment: "//", long_spans: &[("/*", "*/"), ("`", "`")] };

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
        name_keys(&defined_names(text))
    }

    fn starter(&self, signature: &Signature) -> String {
        starter::starter(signature)
    }

    fn probe(&self, addend: i32) -> String {
        format!("var answer = function (n) {{ return n + {addend}; }};\n")
    }

    fn departures(&self, signature: &Signature, text: &str) -> Vec<String> {
        let spelling = Spelling { reserved: &RESERVED, defined: defined_names(text) };
        let mut clauses = spelling.respellings(signature);
        let name = spelling.of(signature.entry());
        let tokens = tokens(text, &SYNTAX);
        let is_declared = named_after(&tokens, &["function", "var", "let", "const"]).contains(&name.as_str());
        if signature.function().is_some() && spelling.defines("Solution") && !is_declared {
            clauses.push(format!("`{name}` is a method, and not a function of its own"));
        }
        clauses
    }

    fn typing(&self) -> &'static Typing {
        &TYPING
    }

    fn missing_libraries(&self, tools: &Tools) -> Result<Vec<&'static str>> {
        Ok(node::program(tools, &NODE.find(tools)?).missing_libraries)
    }

    fn install_libraries(&self, tools: &Tools) -> Result<()> {
        packages::install(tools)
    }

    fn build(&self, tools: &Tools, signature: &Signature, source: &Source, mode: Mode) -> Result<Built> {
        if !matches!(mode, Mode::Judged | Mode::Counting) {
            return Ok(Built::Unsupported);
        }
        let interpreter = NODE.find(tools)?;
        let script = Script {
            tools,
            signature,
            source,
            interpreter: &interpreter,
            driver: &DRIVER,
            program: node::program(tools, &interpreter),
            spelling: Spelling { reserved: &RESERVED, defined: defined_names(&source.text) },
            starter: starter::starter,
        };
        // Both modes share one build, so counting a solution that has been judged builds nothing.
        let mut built = common::build(tools, source, &script)?;
        if let (Mode::Counting, Built::Ready(program)) = (mode, &mut built) {
            // The driver rewrites the solution with the parser that Node carries.
            program.arguments.insert(0, "--expose-internals".into());
        }
        Ok(built)
    }

    fn counting(&self) -> Counting {
        Counting::interpreted(3_000_000)
    }

    fn toolchain(&self, tools: &Tools) -> Result<String> {
        Ok(NODE.find(tools)?.description())
    }
}

fn defined_names(text: &str) -> Vec<&str> {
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
fn assigns_function(tokens: &[&str]) -> bool {
    matches!(tokens, ["=" | ":", "function" | "async" | "class" | "(", ..] | ["=", _, "=", ">", ..])
}
