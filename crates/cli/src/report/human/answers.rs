//! Picks the diff that fits two answers which differ.

use super::layout::{Block, Line, Style, clipped, flowed};
use super::values::{inline, labelled, margin, picture};
use super::{sequence, tree};
use judge_model::value::{Compare, Type, Value, unmatched};

/// Of the missing items, and of the extra ones, when they are drawn.
const MOST_PICTURES: usize = 3;

/// The same part of the expected and the actual answer.
struct Part<'a> {
    values: [&'a Value; 2],
    kind: &'a Type,
    /// The indices that lead to it.
    path: &'a [usize],
}

pub fn diff(values: [&Value; 2], kind: &Type, compare: &Compare, width: usize) -> Block {
    let path = compare.difference(values[0], values[1]).map(|difference| difference.path).unwrap_or_default();
    let part = Part::telling(values, kind, &path, compare, width);
    let place: String = part.path.iter().map(|index| format!("[{index}]")).collect();
    let labels = [format!("expected{place}"), format!("actual{place}")];
    let margin = margin([&*labels[0]]);
    let (room, depth) = (width.saturating_sub(margin), part.path.len());
    let rows = |lines: Block| -> Block {
        let labels = labels.iter().map(String::as_str).chain([""]);
        labels.zip(lines).flat_map(|(label, line)| labelled(label, margin, vec![line])).collect()
    };
    match part.values {
        _ if *part.kind == Type::TreeNode => tree::diff([&labels[0], &labels[1]], part.values, width),
        [Value::List(_), _] if compare.unordered.contains(&depth) => {
            [rows(part.values.map(|value| inline(value, room)).into()), part.leftovers(compare, margin, room)].concat()
        }
        [Value::List(_) | Value::Text(_), _] => {
            let below = compare.unordered.iter().filter_map(|free| free.checked_sub(depth + 1)).collect();
            let of_items = Compare { unordered: below, ..compare.clone() };
            rows(sequence::diff(part.values, |wanted, given| of_items.difference(wanted, given).is_none(), room))
        }
        [wanted, given] => rows(vec![Style::Good.of(wanted.to_string()), Style::Bad.of(given.to_string())]),
    }
}

impl<'a> Part<'a> {
    /// The whole answer if one line shows its difference well, and else the item in which that lies.
    fn telling(values: [&'a Value; 2], kind: &'a Type, path: &'a [usize], compare: &Compare, width: usize) -> Self {
        let mut part = Self { values, kind, path: &[] };
        for (depth, &index) in path.iter().enumerate() {
            let (Some(kind), [Some(wanted), Some(given)]) =
                (part.kind.item(), part.values.map(|value| value.items().get(index)))
            else {
                break;
            };
            let is_long = [wanted, given].iter().any(|item| item.to_string().len() > width / 3);
            let has_own_diff = *kind.base() == Type::TreeNode || compare.unordered.iter().any(|&free| free > depth);
            if kind.is_scalar() || !(is_long || has_own_diff) {
                break;
            }
            part = Self { values: [wanted, given], kind, path: &path[..=depth] };
        }
        part
    }

    /// What is missing from a list whose order is free, and what is extra.
    fn leftovers(&self, compare: &Compare, margin: usize, width: usize) -> Block {
        let [expected, actual] = self.values.map(Value::items);
        let (missing, extra) = unmatched(compare, expected, actual, self.path.len());
        let kind = self.kind.item().unwrap_or(&Type::Integer);
        let list = |label: &str, style: Style, indices: Vec<usize>, items: &[Value]| {
            let items = Vec::from_iter(indices.into_iter().map(|index| &items[index]));
            let drawn = items.iter().take(MOST_PICTURES).map(|item| picture(item, kind, false, width));
            let block = match drawn.collect::<Option<Vec<Block>>>() {
                Some(pictures) => {
                    let more = items.len() - pictures.len();
                    let more = (more > 0).then(|| Style::Faint.of(format!("and {more} more")));
                    flowed(pictures, width).into_iter().chain(more).collect()
                }
                None => vec![listed(&items, style, width)],
            };
            labelled(label, margin, block)
        };
        [list("missing", Style::Good, missing, expected), list("extra", Style::Bad, extra, actual)].concat()
    }
}

/// As many items as fit, and a count of the rest.
fn listed(items: &[&Value], style: Style, width: usize) -> Line {
    let room = width.saturating_sub(format!(" and {} more", items.len()).len()).max(8);
    let mut line = Line::default();
    for (index, item) in items.iter().enumerate() {
        let item = style.of(clipped(&item.to_string(), room));
        if index > 0 && line.width + 2 + item.width > room {
            return line.add(Style::Faint, format!(" and {} more", items.len() - index));
        }
        line = line.add(Style::Plain, if index > 0 { ", " } else { "" }).join(&item);
    }
    line
}
