//! An answer that is not of its type. Some such answers pass on LeetCode, and are mended here. Any other is described
//! in the words of the solution's language.
//!
//! A driver writes what JSON cannot hold as an object, which no type is:
//!
//! - `{"found": WORDS}` stands for a foreign value, such as `a dict`.
//! - `{"nodes": [[VALUE, LINK, …], …]}` stands for a list or a tree that has no end. Each link is null or the index
//!   of a node, and the first node is the head or the root.

use super::cycle::describe_cycle;
use super::mismatch::{Answer, name_call, read_answer};
use crate::language::{Typing, language_of};
use judge_model::driver::wire;
use judge_model::problem::{Class, Function, Problem, Shape};
use judge_model::support::text::shortened;
use judge_model::value::{self, Type, Value, split_array};
use serde::Deserialize;

const LONGEST_VALUE: usize = 40;

/// A departure from the answer's type that LeetCode lets pass, because it compares what is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Habit {
    NumberForBoolean,
    DigitsForNumber,
    StringForCharacters,
}

impl Habit {
    /// It holds nothing of the answer, which may be that of a hidden case.
    pub(super) fn note(self) -> String {
        let what = match self {
            Self::NumberForBoolean => "1 or 0 where true or false is due",
            Self::DigitsForNumber => "a string of digits where a number is due",
            Self::StringForCharacters => "a string where a row of characters is due",
        };
        format!("It gives {what}. The judge reads that as LeetCode does.")
    }
}

pub struct WrongType {
    pub message: String,
    /// The design call that returned it.
    pub call: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Foreign {
    Found(String),
    Nodes(Vec<Vec<Option<i64>>>),
}

/// What a worker replied for the solution at `path`, as an answer of the problem's type.
pub fn read_reply(
    problem: &Problem,
    input: &str,
    text: &str,
    path: &str,
) -> Result<(Answer, Option<Habit>), WrongType> {
    if !problem.signature.is_traced() {
        return read_or_mend(problem, input, text, path);
    }
    let received =
        wire::receive(&problem.signature, input, text).map_err(|message| WrongType { message, call: None })?;
    let (answer, habit) = read_or_mend(problem, input, &received.answer, path)?;
    Ok((Answer { aftermath: received.aftermath, ..answer }, habit))
}

fn read_or_mend(problem: &Problem, input: &str, text: &str, path: &str) -> Result<(Answer, Option<Habit>), WrongType> {
    if let Ok(answer) = read_answer(problem, input, text) {
        return Ok((answer, None));
    }
    let mut mender = Mender::new(language_of(path).map_or(&Typing::STATIC, |language| language.typing()));
    match (problem.signature.function(), problem.signature.shape()) {
        (Some(function), _) => mender.function_reply(function, text)?,
        (None, Shape::Calls(class)) => mender.results(class, input, text)?,
        (None, Shape::Arguments { answer, .. }) => mender.whole(text, answer, None)?,
    }
    match read_answer(problem, input, &mender.mended) {
        Ok(answer) => Ok((answer, mender.habit)),
        Err(_) => Err(unreadable()),
    }
}

/// Why `text` is no value of this type. None if it is one, or can be mended.
pub fn describe_wrong_type(text: &str, kind: &Type, typing: &Typing) -> Option<String> {
    Mender::new(typing).whole(text, kind, None).err().map(|wrong| wrong.message)
}

/// No driver writes such a reply.
fn unreadable() -> WrongType {
    WrongType { message: "its answer cannot be read".into(), call: None }
}

/// Copies a reply by its type, and mends what it may.
struct Mender<'a> {
    typing: &'a Typing,
    mended: String,
    habit: Option<Habit>,
    /// The indices that lead to the value in hand.
    place: Vec<usize>,
}

/// A value that cannot be mended.
enum Misfit {
    Value { found: String, due: String },
    Cycle(String),
}

impl<'a> Mender<'a> {
    fn new(typing: &'a Typing) -> Self {
        Self { typing, mended: String::new(), habit: None, place: Vec::new() }
    }

    fn function_reply(&mut self, function: &Function, text: &str) -> Result<(), WrongType> {
        let argument = function.mutates.as_deref();
        if function.returns_node {
            return self.node_of_input(text, function.answer_type());
        }
        if !function.replies_with_pair() {
            return self.whole(text, function.answer_type(), argument);
        }
        let Ok([returned, mutated]) = <[&str; 2]>::try_from(split_array(text).unwrap_or_default()) else {
            return Err(unreadable());
        };
        self.mended.push('[');
        self.whole(returned, &function.returns, None)?;
        self.mended.push(',');
        self.whole(mutated, function.answer_type(), argument)?;
        self.mended.push(']');
        Ok(())
    }

    /// The reply is the node's value.
    fn node_of_input(&mut self, text: &str, kind: &Type) -> Result<(), WrongType> {
        self.value(text, kind).map_err(|_| WrongType {
            message: format!("it returned {}, and a node of the tree was due", self.describe(text)),
            call: None,
        })
    }

    fn results(&mut self, class: &Class, input: &str, text: &str) -> Result<(), WrongType> {
        let calls = split_array(input).unwrap_or_default();
        self.mended.push('[');
        for (index, (call, result)) in calls.into_iter().zip(split_array(text).unwrap_or_default()).enumerate() {
            let name = call.split('"').nth(1).unwrap_or_default();
            let (_, kind) = class.call(name).ok_or_else(unreadable)?;
            self.separate(index);
            self.whole(result, kind, None).map_err(|wrong| WrongType {
                message: format!("{}: {}", name_call(input, index), wrong.message),
                call: Some(index),
            })?;
        }
        self.mended.push(']');
        Ok(())
    }

    /// A returned value, or the `argument` that was changed in place.
    fn whole(&mut self, text: &str, kind: &Type, argument: Option<&str>) -> Result<(), WrongType> {
        let Err(misfit) = self.value(text, kind) else { return Ok(()) };
        let indices: String = self.place.iter().map(|index| format!("[{index}]")).collect();
        let message = match (misfit, argument) {
            (Misfit::Cycle(sentence), _) if indices.is_empty() => sentence,
            (Misfit::Cycle(sentence), _) => format!("at {indices}: {sentence}"),
            (Misfit::Value { found, due }, Some(name)) => {
                format!("it left {found} in {name}{indices}, and {due} was due")
            }
            (Misfit::Value { found, due }, None) if indices.is_empty() => {
                format!("it returned {found}, and {due} was due")
            }
            (Misfit::Value { found, due }, None) => format!("it returned {found} at {indices}, and {due} was due"),
        };
        Err(WrongType { message, call: None })
    }

    fn value(&mut self, text: &str, kind: &Type) -> Result<(), Misfit> {
        if value::parse(text, kind).is_ok() {
            self.mended += text;
            return Ok(());
        }
        if let Some((mended, habit)) = self.mend(text, kind) {
            self.mended += &mended;
            self.habit = self.habit.or(Some(habit));
            return Ok(());
        }
        let item_kind = match kind {
            Type::Array(item, _) => Some(&**item),
            Type::ListNode | Type::TreeNode => Some(&Type::Integer),
            _ => None,
        };
        match (item_kind, split_array(text)) {
            (Some(item_kind), Ok(items)) => self.items(&items, item_kind, *kind == Type::TreeNode),
            _ => Err(self.misfit(text, kind)),
        }
    }

    fn items(&mut self, items: &[&str], kind: &Type, has_gaps: bool) -> Result<(), Misfit> {
        self.mended.push('[');
        for (index, item) in items.iter().enumerate() {
            self.separate(index);
            self.place.push(index);
            self.value(item, if has_gaps && *item == "null" { &Type::Void } else { kind })?;
            self.place.pop();
        }
        self.mended.push(']');
        Ok(())
    }

    fn separate(&mut self, index: usize) {
        if index > 0 {
            self.mended.push(',');
        }
    }

    fn mend(&self, text: &str, kind: &Type) -> Option<(String, Habit)> {
        if *kind == Type::Boolean && self.typing.takes_bits_for_booleans && matches!(text, "0" | "1") {
            return Some(((text == "1").to_string(), Habit::NumberForBoolean));
        }
        if !self.typing.is_dynamic || !text.starts_with('"') {
            return None;
        }
        let inside: String = serde_json::from_str(text).ok()?;
        match kind {
            Type::NodeValue if inside == "null" => None,
            Type::Integer | Type::Long | Type::Double | Type::NodeValue if inside.trim() == inside => {
                Some((value::parse(&inside, kind).ok()?.to_string(), Habit::DigitsForNumber))
            }
            Type::Array(item, _) if **item == Type::Character => {
                Some((Value::List(inside.chars().map(Value::Char).collect()).to_string(), Habit::StringForCharacters))
            }
            _ => None,
        }
    }

    fn misfit(&self, text: &str, kind: &Type) -> Misfit {
        if let Ok(Foreign::Nodes(nodes)) = serde_json::from_str(text) {
            return Misfit::Cycle(describe_cycle(&nodes));
        }
        let is_whole_number = text.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit());
        let due = match kind {
            Type::Integer if is_whole_number => format!("a number from {} to {}", i32::MIN, i32::MAX),
            Type::Long if is_whole_number => "a number that fits in 64 bits".into(),
            Type::Integer | Type::Long | Type::NodeValue => self.typing.whole_number.into(),
            Type::Double => "a finite number".into(),
            Type::Boolean => self.typing.boolean.into(),
            Type::Character => "one character".into(),
            Type::String => self.typing.string.into(),
            Type::Array(..) => self.typing.list.into(),
            Type::ListNode | Type::TreeNode => format!("a {kind} or {}", self.typing.nothing),
            Type::Linked(_) => format!("a Node or {}", self.typing.nothing),
            Type::NestedInteger | Type::Record(_) | Type::Oracle(_) => format!("an object of the class {kind}"),
            Type::Void => "nothing".into(),
        };
        Misfit::Value { found: self.describe(text), due }
    }

    fn describe(&self, text: &str) -> String {
        let Typing { nothing, truth_values: [no, yes], list, is_dynamic, .. } = self.typing;
        match text {
            "null" => format!("nothing ({nothing})"),
            "false" => (*no).into(),
            "true" => (*yes).into(),
            _ if text.starts_with('[') => (*list).into(),
            _ if text.starts_with('{') => match serde_json::from_str(text) {
                Ok(Foreign::Found(words)) => shortened(&words, 2 * LONGEST_VALUE),
                _ => "an object".into(),
            },
            _ if text.starts_with('"') && *is_dynamic => format!("the string {}", shortened(text, LONGEST_VALUE)),
            // A compiled language quotes only NaN and infinity.
            _ => shortened(text.trim_matches('"'), LONGEST_VALUE),
        }
    }
}
