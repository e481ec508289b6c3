//! Tells whether a file could mean something else with fewer standard headers.
//!
//! A member or a local variable hides the library's names, but a global one competes with them. With `<complex>`, a call
//! of the file's own `norm` may reach `std::norm`, as it does on LeetCode.

use super::stand_ins::directives;
use super::{RESERVED, SYNTAX};
use crate::language::common::{blanked, tokens};

/// Any word outside braces counts if it is spelt as the library's names are. One too many costs only time.
pub fn may_clash_with_library(text: &str) -> bool {
    let code = blanked(text, &directives(text));
    let tokens = tokens(&code, &SYNTAX);
    let mut depth = 0;
    let mut previous = "";
    for token in tokens {
        match token {
            "{" => depth += 1,
            "}" => depth -= 1,
            // The names in these braces may be global too.
            "enum" | "extern" | "union" if depth == 0 => return true,
            "namespace" if previous != "using" => return true,
            "std" => {}
            word if depth <= 0 && word.starts_with(char::is_lowercase) && !RESERVED.contains(word) => return true,
            _ => {}
        }
        previous = token;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::may_clash_with_library;

    #[test]
    fn only_a_global_name_in_lower_case_may_clash() {
        let plain = "#include <vector>\nusing namespace std;\nconst int MOD = 1e9 + 7; // norm\n\
            class Solution { vector<int> future; int norm(int x) { return x; } };";
        assert!(!may_clash_with_library(plain));
        for global in ["long norm(long X) {}", "int future[9];", "namespace { int any; }", "enum { real };"] {
            assert!(may_clash_with_library(&format!("{plain}\n{global}")), "{global}");
        }
    }
}
