//! What a Java file defines and needs, as far as that shows without a compiler.

use crate::language::Folder;
use crate::language::common::{Syntax, functions_with_bodies, named_after, tokens};
use std::collections::BTreeSet;

const SYNTAX: Syntax = Syntax { line_comment: "//", long_spans: &[("/*", "*/"), ("\"\"\"", "\"\"\"")] };
const CLASS_KEYWORDS: [&str; 4] = ["class", "interface", "enum", "record"];

/// Many solutions in a folder may each have their own class of one of these names, which the judge supplies too.
const COMMON_CLASSES: [&str; 5] = ["ListNode", "TreeNode", "Node", "Pair", "Solution"];

/// Its classes and methods. A test is left out, because it often has the name of the method that it tests.
pub fn defined_names(text: &str) -> Vec<&str> {
    let tokens = tokens(text, &SYNTAX);
    let mut methods = functions_with_bodies(&tokens);
    for (at, pair) in tokens.windows(2).enumerate() {
        if pair != ["@", "Test"] {
            continue;
        }
        let test = named_after(&tokens[at..], &["void"]).into_iter().next();
        if let Some(index) = methods.iter().position(|method| Some(*method) == test) {
            methods.remove(index);
        }
    }
    [named_after(&tokens, &CLASS_KEYWORDS), methods].concat()
}

/// The tokens that are outside all braces.
fn top_level(text: &str) -> Vec<&str> {
    let mut outside = Vec::new();
    let mut depth = 0;
    for token in tokens(text, &SYNTAX) {
        match token {
            "{" => depth += 1,
            "}" => depth -= 1,
            _ if depth == 0 => outside.push(token),
            _ => {}
        }
    }
    outside
}

fn top_level_classes(text: &str) -> Vec<String> {
    named_after(&top_level(text), &CLASS_KEYWORDS).into_iter().map(str::to_owned).collect()
}

/// Whether it has this method with no class around it, as people post solutions.
pub fn has_bare_method(text: &str, name: &str) -> bool {
    let is_bare = top_level(text).windows(2).any(|pair| pair == [name, "("]);
    is_bare && !top_level_classes(text).iter().any(|class| class == "Solution")
}

pub fn mentions(text: &str, word: &str) -> bool {
    text.contains(word) && tokens(text, &SYNTAX).contains(&word)
}

/// Whether the file is named for a class that could take the place of one of the JDK's, as `Stack.java` is.
pub fn may_hide_a_library_class(file_name: &str) -> bool {
    let class = file_name.trim_end_matches(".java");
    class.starts_with(char::is_uppercase) && !COMMON_CLASSES.contains(&class)
}

/// The files that declare the classes which this one names and lacks.
pub fn neighbours(text: &str, folder: &Folder) -> Vec<String> {
    let tokens = tokens(text, &SYNTAX);
    let own_classes = named_after(&tokens, &CLASS_KEYWORDS);
    let mut names = Vec::new();
    for word in BTreeSet::from_iter(tokens) {
        if own_classes.contains(&word) {
            continue;
        }
        let declaring = folder.declaring("", word, top_level_classes);
        let own_file = format!("{word}.java");
        if declaring.contains(&own_file) {
            names.push(own_file);
        } else if declaring.len() == 1 || !COMMON_CLASSES.contains(&word) {
            names.extend(declaring.into_iter().next());
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_test_does_not_define_the_method_that_it_is_named_after() {
        let test = "class SumTest { @Test public void twoSum() throws Exception { check(twoSum(1)); } }";
        assert_eq!(defined_names(test), ["SumTest"]);
        let both = "class Sum { int twoSum(int n) throws Exception { return n; } @Test void twoSum() {} }";
        assert_eq!(defined_names(both), ["Sum", "twoSum"]);
    }
}
