//! What is said of single items: that a value occurs or comes first, or that a field grows from row to row.

use super::Meaning;
use crate::import::pattern::pattern;
use crate::import::statement::facts::Fact;
use crate::import::statement::place::{Place, Places, Step};
use serde_json::{Value as Json, json};

const COUNTS: [&str; 4] = ["one", "two", "three", "four"];

pub fn read(sentence: &str, places: &Places, meaning: &mut Meaning) -> Option<()> {
    let text = sentence.replace('`', "");
    let first = pattern!(r"^(\S+) (?:always )?(?:starts|begins) with (?:the |a )?(?:character |letter )?('.')$");
    if let Some(found) = first.captures(&text) {
        let list = places.named(&found[1]).pop()?;
        meaning.facts.push((list, Fact::Item("fixed", json!({"at": [0], "value": scalar(&found[2])?}))));
        return Some(());
    }
    let occurrence = pattern!(
        r"^(?:there (?:is|are|will be)|(?<owner>\w+) (?:contains|has|will contain|will have)) (?<how>at least|exactly) ",
        r"(?<count>one|two|three|four|\d) (?:(?:cell|element) (?:with|where|such that) (?<cell>\w+)\S* == |occurrences? of )?",
        r#"(?<value>-?\d+|'.'|".")(?:'?s)?(?: in (?:the )?(?<list>\w+))?$"#
    );
    let found = occurrence.captures(&text)?;
    let named = ["owner", "cell", "list"].iter().find_map(|group| found.name(group));
    let list = list_meant(named.map(|name| name.as_str()), places)?;
    let count = COUNTS.iter().position(|word| *word == &found["count"]).map(|index| index + 1);
    let least = count.or(found["count"].parse().ok())?;
    let most = if found["how"].eq_ignore_ascii_case("exactly") { json!(least) } else { json!(format!("{list}.total")) };
    let occurrence = json!({"value": scalar(&found["value"])?, "count": [least, most]});
    meaning.facts.push((list, Fact::Item("contains", occurrence)));
    Some(())
}

/// From `end_i < start_(i+1)`, which puts whole intervals in order, or from `time_i < time_(i+1)`.
pub fn read_increasing(sentence: &str, places: &Places, meaning: &mut Meaning) -> Option<()> {
    let text = sentence.replace('`', "");
    let found = pattern!(r"^(\w+_[ij]) ?< ?(\w+)_\(([ij]) ?\+ ?1\)$").captures(&text)?;
    let earlier = places.named(&found[1]);
    let later = places.named(&format!("{}_{}", &found[2], &found[3]));
    (!earlier.is_empty() && earlier.len() == later.len()).then_some(())?;
    for (earlier, later) in earlier.iter().zip(&later) {
        let (&[Step::Each, Step::Field(last)], &[Step::Each, Step::Field(first)]) =
            (&earlier.path[..], &later.path[..])
        else {
            return None;
        };
        let list = places
            .params
            .iter()
            .find(|list| list.param == earlier.param && list.param == later.param && first <= last)?;
        meaning.set(list, "increasing", if first == last { vec![first] } else { vec![first, last] });
    }
    Some(())
}

/// A word such as "array" will do where there is only one.
fn list_meant(name: Option<&str>, places: &Places) -> Option<Place> {
    let mut lists = places.named(name.unwrap_or_default());
    if lists.is_empty() && name.is_none_or(|name| pattern!("^(array|grid|matrix|string|board)$").is_match(name)) {
        lists = places.params.iter().filter(|param| !param.kind.is_scalar()).cloned().collect();
    }
    if lists.len() == 1 { lists.pop() } else { None }
}

fn scalar(text: &str) -> Option<Json> {
    text.parse::<i64>().map(Json::from).ok().or_else(|| Some(json!(text.chars().nth(1)?)))
}
