//! Rust's names and types, as those of a problem file.

use super::syntax::FnHeader;
use anyhow::{Error, Result, bail};
use heck::{ToLowerCamelCase, ToSnakeCase};
use judge_model::problem::{Method, Name, Param};
use judge_model::support::text::shortened;
use judge_model::value::Type;

/// Each Rust type, written without spaces, and the type of a problem file that holds it.
const BASE_TYPES: [(&str, &str); 14] = [
    ("i32", "integer"),
    ("usize", "integer"),
    ("i64", "long"),
    ("u32", "long"),
    ("u64", "long"),
    ("f64", "double"),
    ("bool", "boolean"),
    ("char", "character"),
    ("String", "string"),
    ("str", "string"),
    ("Option<Box<ListNode>>", "ListNode"),
    ("Option<Rc<RefCell<TreeNode>>>", "TreeNode"),
    ("()", "void"),
    ("", "void"),
];

pub fn method(header: &FnHeader) -> Result<Method> {
    Ok(Method {
        name: leetcode_name(&header.name)?,
        params: params(header)?,
        returns: judge_type(&header.return_type)?,
        random: false,
    })
}

pub fn params(header: &FnHeader) -> Result<Vec<Param>> {
    let mut params = Vec::new();
    for param in &header.params {
        let plain = Param::new(leetcode_name(&param.name)?, judge_type(&param.rust_type)?);
        params.push(Param { by_reference: param.rust_type.starts_with('&'), ..plain });
    }
    Ok(params)
}

/// LeetCode's spelling, unless that would give another name in Rust.
fn leetcode_name(rust_name: &str) -> Result<Name> {
    let rust_name = rust_name.trim_start_matches("r#").trim_start_matches('_');
    let camel_case = rust_name.to_lower_camel_case();
    let name = if camel_case.to_snake_case() == rust_name { camel_case } else { rust_name.into() };
    Name::try_from(name).map_err(Error::msg)
}

fn judge_type(rust_type: &str) -> Result<Type> {
    let mut base = rust_type.trim_start_matches("&mut").trim_start_matches('&');
    let mut depth = 0;
    while let Some(item) = item_type(base) {
        base = item;
        depth += 1;
    }
    let Some((_, name)) = BASE_TYPES.iter().find(|(known, _)| *known == base) else {
        bail!(
            "the judge has no type for `{}`; \
             use i32, i64, f64, bool, char, String, LeetCode's list or tree, or a Vec of them",
            shortened(rust_type, 60)
        );
    };
    // Parsing refuses what a problem file may not hold, such as an array of void.
    format!("{name}{}", "[]".repeat(depth)).parse().map_err(Error::msg)
}

/// The `T` of `Vec<T>` or `[T]`.
fn item_type(rust_type: &str) -> Option<&str> {
    match rust_type.strip_prefix("Vec<") {
        Some(rest) => rest.strip_suffix('>'),
        None => rust_type.strip_prefix('[')?.strip_suffix(']'),
    }
}
