//! Picks the diff that fits two answers which differ.

use super::layout::{Block, Line, Style, clipped, flowed};
use super::values::{inline, labelled, margin, picture};
use super::{sequence, structures, tree};
use judge_model::value::{Compare, Type, Value, unmatched};

/// Of the missing items, and of the extra ones, when they are drawn.
const MOST_PICTURES: usize = 3;

/// The same part of the expected and the actual answer.
#[derive(Clone, Copy)]
struct Part<'a> {
    expected: &'a Value,
    actual: &'a Value,
    kind: &'a Type,
    /// How many lists it lies within.
    depth: usize,
}

pub fn diff(expected: &Value, actual: &Value, kind: &Type, compare: &Compare, width: usize) -> Block {
    let path = compare.difference(expected, actual).map(|difference| difference.path).unwrap_or_default();
    let part = Part { expected, actual, kind, depth: 0 }.narrowed(&path, compare, width);
    let indices: String = path[..part.depth].iter().map(|index| format!("[{index}]")).collect();
    let expected_label = format!("expected{indices}");
    let actual_label = format!("actual{indices}");
    if *part.kind == Type::TreeNode {
        return tree::diff((&expected_label, part.expected), (&actual_label, part.actual), width);
    }
    if let Some(pictures) =
        structures::diff((&expected_label, part.expected), (&actual_label, part.actual), part.kind, width)
    {
        return pictures;
    }

    let margin = margin([expected_label.as_str()]);
    let room = width.saturating_sub(margin);
    let mut block = Block::new();
    for (label, line) in [expected_label.as_str(), &actual_label, ""].into_iter().zip(part.lines(compare, room)) {
        block.extend(labelled(label, margin, vec![line]));
    }
    if part.is_unordered_list(compare) {
        block.extend(part.missing_and_extra(compare, margin, room));
    }
    block
}

impl Part<'_> {
    /// Follows `path` towards the difference, for as long as an item shows it better than its list does.
    fn narrowed(mut self, path: &[usize], compare: &Compare, width: usize) -> Self {
        for &index in path {
            match self.item(index) {
                _ if self.kind.is_structure() => break,
                Some(item) if item.is_better_shown_alone(compare, width) => self = item,
                _ => break,
            }
        }
        self
    }

    /// None unless both lists have such an item.
    fn item(self, index: usize) -> Option<Self> {
        Some(Self {
            expected: self.expected.items().get(index)?,
            actual: self.actual.items().get(index)?,
            kind: self.kind.item()?,
            depth: self.depth + 1,
        })
    }

    fn is_better_shown_alone(&self, compare: &Compare, width: usize) -> bool {
        if self.kind.is_scalar() {
            return false;
        }
        let is_long = |value: &Value| value.to_string().len() > width / 3;
        let holds_trees = *self.kind.base() == Type::TreeNode;
        let holds_unordered_lists = compare.unordered.iter().any(|&depth| depth >= self.depth);
        is_long(self.expected) || is_long(self.actual) || holds_trees || holds_unordered_lists
    }

    fn is_unordered_list(&self, compare: &Compare) -> bool {
        matches!(self.expected, Value::List(_)) && compare.unordered.contains(&self.depth)
    }

    /// The expected line, the actual line, and for a sequence a line of carets.
    fn lines(&self, compare: &Compare, width: usize) -> Block {
        if self.is_unordered_list(compare) {
            return vec![inline(self.expected, width), inline(self.actual, width)];
        }
        if !matches!(self.expected, Value::List(_) | Value::Text(_)) {
            return vec![Style::Good.of(self.expected.to_string()), Style::Bad.of(self.actual.to_string())];
        }
        // Items are compared as answers in their own right, so depths are counted from them.
        let unordered = compare.unordered.iter().filter_map(|depth| depth.checked_sub(self.depth + 1)).collect();
        let compare_items = Compare { unordered, ..compare.clone() };
        sequence::diff(self.expected, self.actual, &compare_items, width)
    }

    /// What is missing from a list whose order is free, and what is extra.
    fn missing_and_extra(&self, compare: &Compare, margin: usize, width: usize) -> Block {
        let expected = self.expected.items();
        let actual = self.actual.items();
        let (missing, extra) = unmatched(compare, expected, actual, self.depth);
        let missing: Vec<&Value> = missing.into_iter().map(|index| &expected[index]).collect();
        let extra: Vec<&Value> = extra.into_iter().map(|index| &actual[index]).collect();
        let kind = self.kind.item().unwrap_or(&Type::Integer);
        let mut block = labelled("missing", margin, some_of(&missing, kind, Style::Good, width));
        block.extend(labelled("extra", margin, some_of(&extra, kind, Style::Bad, width)));
        block
    }
}

/// The first few items as pictures if they can be drawn, and else on one line.
fn some_of(items: &[&Value], kind: &Type, style: Style, width: usize) -> Block {
    let pictures: Option<Vec<Block>> =
        items.iter().take(MOST_PICTURES).map(|item| picture(item, kind, false, width)).collect();
    let Some(pictures) = pictures else { return vec![on_one_line(items, style, width)] };
    let left_out = items.len() - pictures.len();
    let mut block = flowed(pictures, width);
    if left_out > 0 {
        block.push(Style::Faint.of(format!("and {left_out} more")));
    }
    block
}

/// As many items as fit, and a count of the rest.
fn on_one_line(items: &[&Value], style: Style, width: usize) -> Line {
    let and_more = |count: usize| format!(" and {count} more");
    let room = width.saturating_sub(and_more(items.len()).len()).max(8);
    let mut line = Line::default();
    for (index, item) in items.iter().enumerate() {
        let item = style.of(clipped(&item.to_string(), room));
        if index > 0 {
            if line.width + ", ".len() + item.width > room {
                return line.add(Style::Faint, and_more(items.len() - index));
            }
            line = line.add(Style::Plain, ", ");
        }
        line = line.join(&item);
    }
    line
}
