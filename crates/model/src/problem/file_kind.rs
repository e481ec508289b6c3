//! What a JSON file in `problems/` holds, as its name tells. Letter case is free, and `.jsonc` does for `.json`.

use crate::support::files::file_name;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum FileKind {
    Problem,
    /// More cases for a problem.
    Cases,
    /// The same, and all of them are hidden.
    HiddenCases,
}

impl FileKind {
    /// None unless the name is that of a JSON file.
    pub fn of(path: &str) -> Option<Self> {
        let name = path.to_ascii_lowercase();
        let stem = name.strip_suffix(".json").or(name.strip_suffix(".jsonc"))?;
        if stem.ends_with(".cases") {
            Some(Self::Cases)
        } else if stem.ends_with(".hidden") {
            Some(Self::HiddenCases)
        } else {
            Some(Self::Problem)
        }
    }
}

pub fn extends_a_problem(path: &str) -> bool {
    matches!(FileKind::of(path), Some(FileKind::Cases | FileKind::HiddenCases))
}

/// `two-sum` for `problems/two-sum.cases.json`.
pub fn id_in_file_name(path: &str) -> &str {
    file_name(path).trim_start_matches('.').split('.').next().unwrap_or_default()
}

/// The name that a misnamed file of more cases for `id` was meant to have.
pub fn meant_cases_name(path: &str, id: &str) -> String {
    let name = file_name(path).to_lowercase().replace(&id.to_lowercase(), "");
    let is_like = |wanted: &str| {
        let mut words = name.split(|letter: char| !letter.is_alphabetic());
        words.any(|word| strsim::damerau_levenshtein(word, wanted) <= 2)
    };
    if is_like("hidden") {
        format!("{id}.hidden.json")
    } else if is_like("cases") {
        format!("{id}.cases.json")
    } else {
        format!("{id}.cases.json, or {id}.hidden.json to hide its cases")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_tells_the_kind_in_any_letter_case() {
        assert_eq!(FileKind::of("problems/hw1/two-sum.Hidden.JSON"), Some(FileKind::HiddenCases));
        assert_eq!(FileKind::of("two-sum.cases.jsonc"), Some(FileKind::Cases));
        assert_eq!(FileKind::of("hidden.json"), Some(FileKind::Problem));
        assert_eq!(FileKind::of("two-sum.cases.json.txt"), None);
    }

    #[test]
    fn a_misspelt_name_is_mended() {
        assert_eq!(meant_cases_name("problems/two-sum.hiden.json", "two-sum"), "two-sum.hidden.json");
        assert_eq!(meant_cases_name("two-sum_case.json", "two-sum"), "two-sum.cases.json");
        assert!(meant_cases_name("hidden-word.more.json", "hidden-word").starts_with("hidden-word.cases.json, or"));
    }
}
