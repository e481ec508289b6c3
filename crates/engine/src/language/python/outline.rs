//! Finds the global names of a Python file without running it, as the judge must to know which rules it has.

use super::SYNTAX;
use crate::language::common::tokens;

/// Put after the text. A string that is never closed swallows it.
const LAST_LINE: &str = "\nend_of_file";

/// A line of code, with the lines that continue it.
struct Statement<'a> {
    indentation: usize,
    tokens: Vec<&'a str>,
}

/// The names that `def` or `=` binds outside every function and class. None if a bracket or a string is left open.
pub fn global_names(text: &str) -> Option<Vec<String>> {
    let text = format!("{text}{LAST_LINE}");
    let statements = statements(&text);
    if statements.last()?.tokens != [LAST_LINE.trim()] {
        return None;
    }
    let mut names = Vec::new();
    // The indentation of the outermost `def` or `class` that has not ended.
    let mut open_scope = None;
    for Statement { indentation, tokens } in statements {
        if open_scope.is_some_and(|header| indentation > header) {
            continue;
        }
        open_scope = None;
        match tokens[..] {
            ["def", name, ..] | ["async", "def", name, ..] => {
                names.push(name.into());
                open_scope = Some(indentation);
            }
            ["class", ..] => open_scope = Some(indentation),
            [name, "=" | ":", ..] => names.push(name.into()),
            _ => {}
        }
    }
    Some(names)
}

fn statements(text: &str) -> Vec<Statement<'_>> {
    let mut statements: Vec<Statement> = Vec::new();
    let mut open_brackets = 0;
    let mut previous = "";
    for token in tokens(text, &SYNTAX) {
        // Each token is a slice of the text.
        let before = &text[..token.as_ptr().addr() - text.as_ptr().addr()];
        let code_before = before.trim_end_matches([' ', '\t', '\x0c']);
        let starts_line = code_before.is_empty() || code_before.ends_with('\n');
        if starts_line && open_brackets == 0 && previous != "\\" {
            statements.push(Statement { indentation: before.len() - code_before.len(), tokens: Vec::new() });
        }
        if let Some(statement) = statements.last_mut() {
            statement.tokens.push(token);
        }
        match token {
            "(" | "[" | "{" => open_brackets += 1,
            ")" | "]" | "}" => open_brackets -= 1,
            _ => {}
        }
        previous = token;
    }
    statements
}

#[cfg(test)]
mod tests {
    use super::global_names;

    #[test]
    fn only_names_outside_functions_classes_strings_and_brackets_are_global() {
        for (text, names) in [
            ("def a():\n    def b(): pass\n    c = 1\nd = a", "a d"),
            ("class A:\n    def b(self): pass\n\nasync def c(): pass", "c"),
            ("if True:\n    def a():\n        b = 1\n    c: int = 2", "a c"),
            ("'''\ndef a(): pass\n'''\n# def b():\nc = dict(\nd=1)", "c"),
            ("def a():\n    b = '''\nc = 1'''\n    d = 1 + \\\n2\n    e = 3", "a"),
        ] {
            assert_eq!(global_names(text).unwrap().join(" "), names, "{text}");
        }
    }

    #[test]
    fn a_file_that_leaves_something_open_cannot_be_read() {
        for text in ["a = (\ndef b(): pass", "a = '''\ndef b(): pass", "a = 1)\ndef b(): pass"] {
            assert_eq!(global_names(text), None, "{text}");
        }
    }
}
