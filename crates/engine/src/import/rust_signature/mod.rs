//! A pasted Rust function, `impl Solution` or design class, as a problem.

use super::Draft;
use anyhow::{Context, Result, anyhow, ensure};
use heck::{ToLowerCamelCase, ToSnakeCase};
use judge_model::problem::{Class, Function, Method, Name, Param, Signature};
use judge_model::support::text::shortened;
use judge_model::value::{Compare, Type};
use proc_macro2::{Delimiter, TokenStream, TokenTree};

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

/// The head of a `fn`, as text without spaces.
struct Head {
    name: String,
    is_public: bool,
    has_self: bool,
    params: Vec<(String, String)>,
    returns: String,
}

fn is_word(token: &TokenTree, word: &str) -> bool {
    matches!(token, TokenTree::Ident(ident) if ident == word)
}

fn is_mark(token: &TokenTree, mark: char) -> bool {
    matches!(token, TokenTree::Punct(punct) if punct.as_char() == mark)
}

fn within(token: &TokenTree, delimiter: Delimiter) -> Option<Vec<TokenTree>> {
    match token {
        TokenTree::Group(group) if group.delimiter() == delimiter => Some(group.stream().into_iter().collect()),
        _ => None,
    }
}

/// Brackets are opened level by level, and only as deep as a type can go.
fn spelt(tokens: &[TokenTree], levels: usize) -> String {
    let spell = |token: &TokenTree| match (token, within(token, Delimiter::Bracket)) {
        (_, Some(inner)) if levels > 0 => format!("[{}]", spelt(&inner, levels - 1)),
        (TokenTree::Group(group), _) => if group.stream().is_empty() { "()" } else { "(…)" }.into(),
        _ => token.to_string(),
    };
    tokens.iter().map(spell).collect()
}

fn heads(tokens: &[TokenTree]) -> Vec<Head> {
    let is_end = |token: &TokenTree| within(token, Delimiter::Brace).is_some() || is_mark(token, ';');
    let head = |item: &[TokenTree]| {
        let start = item.iter().position(|token| is_word(token, "fn"))?;
        let [name, params, returns @ ..] = &item[start + 1..] else { return None };
        let params = within(params, Delimiter::Parenthesis)?;
        let param = |param: &[TokenTree]| {
            let colon = param.iter().position(|token| is_mark(token, ':'))?;
            Some((param[..colon].last()?.to_string(), spelt(&param[colon + 1..], 10)))
        };
        let named = params.split(|token| is_mark(token, ',')).filter(|param| !param.is_empty());
        let (selves, named): (Vec<_>, Vec<_>) =
            named.partition(|param| param.iter().any(|token| is_word(token, "self")));
        Some(Head {
            name: name.to_string(),
            is_public: item.iter().any(|token| is_word(token, "pub")),
            has_self: !selves.is_empty(),
            params: named.into_iter().map(param).collect::<Option<_>>()?,
            returns: spelt(returns, 10).trim_start_matches("->").into(),
        })
    };
    tokens.split(is_end).filter_map(head).collect()
}

/// LeetCode's spelling, unless that would give another name in Rust.
fn leetcode_name(rust: &str) -> Result<Name> {
    let rust = rust.trim_start_matches("r#").trim_start_matches('_');
    let camel = rust.to_lower_camel_case();
    Name::try_from(if camel.to_snake_case() == rust { camel } else { rust.into() }).map_err(|why| anyhow!(why))
}

fn kind(rust: &str) -> Result<Type> {
    let (mut base, mut brackets) = (rust.trim_start_matches("&mut").trim_start_matches('&'), String::new());
    while let Some(item) = (base.strip_prefix("Vec<").and_then(|rest| rest.strip_suffix('>')))
        .or_else(|| base.strip_prefix('[')?.strip_suffix(']'))
    {
        (base, brackets) = (item, brackets + "[]");
    }
    let (_, name) = BASE_TYPES.iter().find(|(known, _)| *known == base).with_context(|| {
        format!(
            "the judge has no type for `{}`; use i32, i64, f64, bool, char, String, LeetCode's list or tree, or a Vec of them",
            shortened(rust, 60)
        )
    })?;
    format!("{name}{brackets}").parse().map_err(|why: String| anyhow!(why))
}

impl Head {
    fn params(&self) -> Result<Vec<Param>> {
        let param = |(name, rust): &(String, String)| {
            let (name, by_reference) = (leetcode_name(name)?, rust.starts_with('&'));
            Ok(Param { name, kind: kind(rust)?, board: false, node_of: None, by_reference })
        };
        self.params.iter().map(param).collect()
    }

    fn method(&self) -> Result<Method> {
        Ok(Method { name: leetcode_name(&self.name)?, params: self.params()?, returns: kind(&self.returns)? })
    }
}

fn function(heads: &[Head], notes: &mut Vec<String>) -> Result<(Signature, Compare)> {
    let head = heads.iter().find(|head| head.is_public).or(heads.first());
    let head = head.context("there is no function; paste one such as `fn add(a: i32, b: i32) -> i32`")?;
    ensure!(!head.has_self, "`{}` takes self; paste the whole `impl` block, with its `new`", shortened(&head.name, 60));
    if heads.len() > 1 {
        notes.push(format!("Of several functions, `{}` is taken for the entry.", head.name));
    }
    let Method { name, mut params, returns } = head.method()?;
    let lent = head.params.iter().position(|(_, rust)| rust.starts_with("&mut"));
    let prefix = returns == Type::Integer && lent.is_some_and(|index| params[index].kind.depth() == 1);
    // A tree is changed in place through its shared nodes, with no `&mut`.
    let changed = lent.or(params.iter().position(|param| param.kind == Type::TreeNode));
    let mutates = changed.filter(|_| prefix || returns == Type::Void).map(|index| {
        params[index].by_reference = false;
        params[index].name.clone()
    });
    ensure!(returns != Type::Void || mutates.is_some(), "it gives no answer; add a return type, or a `&mut` parameter");
    notes.extend(mutates.iter().map(|name| match prefix {
        true => format!(
            r#"The answer is taken to be the first k items of `{name}`. If it is the returned number, remove "compare" and "mutates", and give `{name}` "by_reference": true."#
        ),
        false => format!("The answer is taken to be `{name}` after the call."),
    }));
    let function = Function { name, params, returns, returns_board: false, returns_node: false, mutates };
    Ok((Signature::Function(function), Compare { prefix, ..Compare::default() }))
}

fn class(name: &str, heads: &[Head], notes: &mut Vec<String>) -> Result<(Signature, Compare)> {
    let new = heads.iter().find(|head| head.name == "new");
    let constructor =
        new.with_context(|| format!("`{}` has no `fn new`; paste its whole `impl` block", shortened(name, 60)))?;
    let methods: Vec<Method> = heads.iter().filter(|head| head.has_self).map(Head::method).collect::<Result<_>>()?;
    ensure!(
        !methods.is_empty(),
        "`{}` has no method that takes self; paste its whole `impl` block",
        shortened(name, 60)
    );
    let round_trip = match &methods[..] {
        [there, back] if [["serialize", "deserialize"], ["encode", "decode"]].contains(&[&there.name, &back.name]) => {
            notes.push(format!("`{}` is taken to undo `{}`, so a case gives only one value.", back.name, there.name));
            Some([there.name.clone(), back.name.clone()])
        }
        _ => None,
    };
    let name = Name::try_from(name.to_owned()).map_err(|why| anyhow!(why))?;
    Ok((Signature::Class(Class { name, constructor: constructor.params()?, methods, round_trip }), Compare::default()))
}

pub fn from_signature(source: &str, id: &str) -> Result<Draft> {
    // A signature is often copied up to its opening brace, with or without the `impl` line.
    let closed = ["", "\n}", "\n}}"].iter().find_map(|end| format!("{source}{end}").parse::<TokenStream>().ok());
    let tokens = Vec::from_iter(closed.context("it is not Rust, or its brackets do not match; paste it again")?);
    let block = |window: &[TokenTree]| {
        let body = within(&window[2], Delimiter::Brace).filter(|_| is_word(&window[0], "impl"))?;
        Some((window[1].to_string(), heads(&body))).filter(|(name, _)| name != "ListNode" && name != "TreeNode")
    };
    let blocks = Vec::from_iter(tokens.windows(3).filter_map(block));
    let mut notes = Vec::new();
    let (signature, compare) = match blocks.iter().find(|(name, _)| name == "Solution").or(blocks.last()) {
        Some((name, heads)) if name != "Solution" || heads.iter().any(|head| head.name == "new") => {
            class(name, heads, &mut notes)?
        }
        Some((_, heads)) => function(heads, &mut notes)?,
        None => function(&heads(&tokens), &mut notes)?,
    };
    Ok(Draft::new(id.into(), signature, compare, notes))
}
