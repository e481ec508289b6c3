//! A file's package, imports and declarations.

use super::{Declaration, Tokens, names_of};
use std::collections::HashSet;
use std::ops::Range;

pub struct GoFile<'a> {
    pub text: &'a str,
    pub tokens: Tokens<'a>,
    pub package: Option<&'a str>,
    pub imports: Vec<Import<'a>>,
    /// The tokens of the `package` line and of each `import`.
    pub heading: Vec<Range<usize>>,
    pub declarations: Vec<Declaration<'a>>,
    /// Those of all but its methods.
    names: HashSet<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Import<'a> {
    /// What the file calls the package. It may be `.` or `_`.
    pub name: &'a str,
    pub path: &'a str,
}

impl<'a> Import<'a> {
    /// By custom a package is named for the last part of its path, apart from a version such as `v2`.
    pub fn unnamed(path: &'a str) -> Self {
        let is_version = |part: &str| part.strip_prefix('v').is_some_and(|number| number.parse::<u32>().is_ok());
        Self { name: path.rsplit('/').find(|part| !is_version(part)).unwrap_or(path), path }
    }

    /// None if the tokens are no import.
    fn read(tokens: &Tokens<'a>, range: Range<usize>) -> Option<Self> {
        let path = tokens.at(range.end - 1).strip_prefix(['"', '`'])?.strip_suffix(['"', '`'])?;
        match range.len() {
            1 => Some(Self::unnamed(path)),
            2 => Some(Self { name: tokens.at(range.start), path }),
            _ => None,
        }
    }
}

impl<'a> GoFile<'a> {
    pub fn read(text: &'a str) -> Self {
        let tokens = Tokens::of(text);
        let mut package = None;
        let (mut imports, mut heading, mut declarations) = (Vec::new(), Vec::new(), Vec::new());
        for statement in tokens.split(tokens.all(), ";") {
            if tokens.at(statement.start) == "package" && statement.len() == 2 && package.is_none() {
                package = Some(tokens.at(statement.start + 1));
                heading.push(statement);
            } else if let Some(found) = imports_in(&tokens, statement.clone()) {
                imports.extend(found);
                heading.push(statement);
            } else {
                declarations.extend(Declaration::all_in(&tokens, statement));
            }
        }
        let names = names_of(&declarations);
        Self { text, tokens, package, imports, heading, declarations, names }
    }

    pub fn declares(&self, name: &str) -> bool {
        self.names.contains(name)
    }
}

/// None for any other statement, and for a faulty import, which is left for the compiler to refuse.
fn imports_in<'a>(tokens: &Tokens<'a>, statement: Range<usize>) -> Option<Vec<Import<'a>>> {
    if tokens.at(statement.start) != "import" {
        return None;
    }
    let first = statement.start + 1;
    if tokens.at(first) != "(" {
        return Some(vec![Import::read(tokens, first..statement.end)?]);
    }
    if tokens.after(first) != statement.end {
        return None;
    }
    tokens.split(tokens.inside(first), ";").into_iter().map(|member| Import::read(tokens, member)).collect()
}

#[cfg(test)]
mod tests {
    use super::super::{Kind, free_names};
    use super::*;

    const SAMPLE: &str = "// func hidden() {}
        package sums; import r \"math/rand/v2\"
        import (
            \"container/heap\" /* ) */
            . `example.com/kit`
        )
        const ( a = 1. ; b )
        var (
            quote, raw = '\"', `\\`
            hook func(int)
        )
        func (h *Heap[T]) Push(x any) { }
        func sum(grid [][]byte, low, high uint32) (total []int64) {
            for i, row := range grid { var seen, next Set; total = add(seen, row[i].size, func(k int) { use(k) }) }
            return Pair{first: low}
        }";

    #[test]
    fn a_file_is_read_without_its_comments_and_strings() {
        let file = GoFile::read(SAMPLE);
        assert_eq!(file.package, Some("sums"));
        let imports = Vec::from_iter(file.imports.iter().map(|import| (import.name, import.path)));
        assert_eq!(imports, [("r", "math/rand/v2"), ("heap", "container/heap"), (".", "example.com/kit")]);
        let names = Vec::from_iter(file.declarations.iter().map(|declaration| declaration.names.join(" ")));
        assert_eq!(names, ["a b", "quote raw", "hook", "Push", "sum"]);
        assert!(file.declarations[3].kind == Kind::Method("Heap"));

        let sum = &file.declarations[4];
        assert_eq!(sum.parameter_types(&file.tokens), ["byte", "uint32", "uint32"]);
        assert_eq!(sum.result_type(&file.tokens), Some("int64"));
        let free = Vec::from_iter(free_names(&file.tokens, sum));
        assert_eq!(free, ["Pair", "Set", "add", "byte", "first", "int", "int64", "uint32", "use"]);
    }

    #[test]
    fn any_part_of_a_file_can_be_read() {
        for (at, _) in SAMPLE.char_indices() {
            for part in [&SAMPLE[..at], &SAMPLE[at..]] {
                let file = GoFile::read(part);
                for declaration in &file.declarations {
                    assert!(file.tokens.bytes(declaration.tokens.clone()).end <= part.len());
                    assert!(declaration.parameter_types(&file.tokens).len() <= 3);
                    assert!(!free_names(&file.tokens, declaration).contains("func"));
                }
            }
        }
    }
}
