//! What is said of a list as a whole: that it is sorted, distinct, a search tree, or the edges of a graph.

use super::sentence::Sentence;
use super::{Context, Meaning};
use crate::import::pattern::pattern;
use crate::import::statement::facts::Fact;
use crate::import::statement::place::{Place, Places, Step};
use judge_model::problem::file::{GraphKind, TreeKind};
use judge_model::value::{Linked, Type};
use serde_json::json;

pub fn read(sentence: &mut Sentence, context: &Context, meaning: &mut Meaning) -> Option<()> {
    read_graph(sentence, context, meaning)?;
    read_tree(sentence, context.places, meaning)?;
    read_order(sentence, context.places, meaning)?;
    read_distinct(sentence, context, meaning)?;
    if sentence.take(pattern!(r"\b(same|equal) lengths?")) {
        let lengths = sentence.places(context.places)?.into_iter().map(|place| match place.inner(Step::Each) {
            Some(row) if sentence.subjects.len() == 1 && !row.kind.is_scalar() => format!("{row}.length"),
            _ => format!("{place}.length"),
        });
        let lengths: Vec<String> = lengths.collect();
        meaning.add_formula(&format!("{} == {}", lengths.first()?, lengths.join(" == ")))?;
    }
    Some(())
}

/// The subjects. A sentence with none speaks of the nodes, or of the only list that there is.
fn subjects_or_only_list(sentence: &Sentence, places: &Places) -> Option<Vec<Place>> {
    if !sentence.subjects.is_empty() {
        return sentence.places(places);
    }
    let nodes = places.with_nodes();
    if !nodes.is_empty() && sentence.says(pattern!(r"node|tree|list|bst")) {
        return Some(nodes);
    }
    let lists: Vec<Place> = places.params.iter().filter(|param| param.is_list()).cloned().collect();
    (lists.len() == 1 || (lists.len() == 2 && sentence.says(pattern!("^both")))).then_some(lists)
}

fn read_tree(sentence: &mut Sentence, places: &Places, meaning: &mut Meaning) -> Option<()> {
    let kind = if sentence.take(pattern!(r"(valid )?(binary search trees?|\bbsts?\b)")) {
        TreeKind::Bst
    } else if sentence.take(pattern!(r"\bcomplete( binary)?")) {
        TreeKind::Complete
    } else {
        return Some(());
    };
    for tree in subjects_or_only_list(sentence, places)? {
        meaning.set(&tree, "tree", json!(kind));
    }
    Some(())
}

fn read_order(sentence: &mut Sentence, places: &Places, meaning: &mut Meaning) -> Option<()> {
    let allows_ties = sentence.says(pattern!(r"non-? ?(in|de)creasing"));
    let is_strict =
        sentence.take(pattern!(r"\bstrictly\b")) || (!allows_ties && sentence.says(pattern!(r"(in|de)creasing")));
    let is_rising = sentence.take(pattern!(r"non-? ?decreasing"));
    let is_falling = sentence.take(pattern!(r"non-? ?increasing|decreasing|descending"));
    if !sentence.take(pattern!(r"increasing|ascending|\bsorted\b")) && !is_rising && !is_falling {
        return (!is_strict).then_some(());
    }
    for subject in subjects_or_only_list(sentence, places)? {
        let list = if subject.is_list() || subject.path.is_empty() { subject } else { places.outer(&subject)? };
        // Rows are sorted by their first field, and a statement may mean another.
        if list.kind.depth() > 1 || sentence.says(pattern!(r"\bby\b")) {
            return None;
        }
        meaning.set(&list, if is_falling { "descending" } else { "sorted" }, true);
        if is_strict {
            meaning.set(&list, "distinct", true);
        }
    }
    Some(())
}

fn read_distinct(sentence: &mut Sentence, context: &Context, meaning: &mut Meaning) -> Option<()> {
    let distinct = pattern!(
        r"\b(pairwise )?(unique|distinct|different)\b|\bpermutations?\b|",
        r"\b(no|(does |do )?not (contain|have)( any)?) (duplicates?|duplicated|repeated|repeating)\b"
    );
    if !sentence.take(distinct) {
        return Some(());
    }
    let places = context.places;
    let subjects = subjects_or_only_list(sentence, places)?;
    let says_all =
        sentence.says(pattern!(r"\b(all|each|every|values|elements|permutations?|contains?|consists?|pairs?|no)\b"));
    // "`a` and `b` are distinct" compares the two.
    if subjects.len() > 1 && !says_all {
        let [one, other] = &subjects[..] else { return None };
        return if one.kind.item().is_none() { meaning.add_formula(&format!("{one} != {other}")) } else { None };
    }
    let fields: Vec<usize> = subjects.iter().filter_map(position_in_row).collect();
    if fields.len() == subjects.len() {
        return distinct_fields(sentence, &subjects, context, meaning);
    }
    if subjects.len() > 1 && sentence.says(pattern!(r"\bpairs?\b|`[\[(]")) {
        return None;
    }
    for subject in subjects {
        let is_row = places.rows.iter().any(|(row, _)| *row == subject);
        let speaks_of_its_items = if subject.kind == Type::String {
            sentence.says(pattern!(r"\b(characters|letters|digits)\b"))
        } else {
            subject.is_list() && !is_row && sentence.says(pattern!(r"\b(values|elements|integers|numbers|strings)\b"))
        };
        let list = if subject.path.is_empty() || speaks_of_its_items { subject } else { places.outer(&subject)? };
        // The cells of a grid are not the items of one list.
        let has_plain_rows = list.kind.depth() > 1 && places.rows.iter().all(|(row, _)| row.param != list.param);
        let may_mean_cells = has_plain_rows && sentence.says(pattern!(r"\b(values|elements|integers|numbers)\b"));
        if may_mean_cells || sentence.subjects.iter().any(|subject| subject.ends_with("][j]")) {
            let grid = places.params.iter().find(|grid| grid.param == list.param)?;
            meaning.set(grid, "distinct_cells", true);
            continue;
        }
        if sentence.says(pattern!("permutation")) {
            let is_one_list_of_numbers = list.path.is_empty() && list.kind == Type::Integer.array();
            is_one_list_of_numbers.then(|| meaning.facts.push((list.clone(), Fact::Permutation)))?;
        }
        if list.kind == Type::String {
            sentence.take(pattern!(r"^ *(all )?(the )?(letters|digits) (of|in)"));
        }
        meaning.set(&list, "distinct", true);
        if edge_list(places).as_ref() == Some(&list) && !context.is_directed && is_edge_name(&list) {
            meaning.set(&list, "distinct_sets", true);
        }
    }
    Some(())
}

fn position_in_row(place: &Place) -> Option<usize> {
    match place.path[..] {
        [Step::Each, Step::Field(position)] => Some(position),
        _ => None,
    }
}

/// "All `id_i` are distinct", or "all the pairs `(a_i, b_i)` are unique".
fn distinct_fields(sentence: &Sentence, fields: &[Place], context: &Context, meaning: &mut Meaning) -> Option<()> {
    for same_list in fields.chunk_by(|one, other| one.param == other.param) {
        if same_list.len() > 1 && !sentence.says(pattern!(r"\b(pairs?|points?)\b|[\[(]`|`[\[(]")) {
            return None;
        }
        let list = context.places.params.iter().find(|param| param.param == same_list[0].param)?;
        let is_undirected_edge = same_list.len() == 2 && is_edge_name(list) && !context.is_directed;
        meaning.set(list, if is_undirected_edge { "distinct_sets" } else { "distinct" }, true);
        meaning.set(list, "distinct_by", same_list.iter().filter_map(position_in_row).collect::<Vec<_>>());
    }
    Some(())
}

fn is_edge_name(list: &Place) -> bool {
    pattern!("edge|road|connection|path|relation|prereq|flight|link|highway|friend").is_match(&list.param)
}

/// The parameter that holds a graph's edges, if only one can.
fn edge_list(places: &Places) -> Option<Place> {
    let mut lists: Vec<&Place> =
        places.params.iter().filter(|param| param.kind == Type::Integer.array().array()).collect();
    if lists.len() > 1 {
        lists.retain(|list| is_edge_name(list));
    }
    if let [only] = lists[..] { Some(only.clone()) } else { None }
}

fn read_graph(sentence: &mut Sentence, context: &Context, meaning: &mut Meaning) -> Option<()> {
    let places = context.places;
    let has_no_repeats = sentence.take(pattern!(
        r"\b(no|(does |do )?not (contain|have)( any)?) (repeated|duplicated?|multiple|parallel) (edges|roads|connections|paths)|",
        r"no multi-?edges|at most (one|1) (edge|road|path|connection|highway) (between|connecting) (any|every|each) (two|pair of) \w+"
    ));
    let has_no_loops = sentence.take(pattern!(r"\b(no|or|nor) self[- ]?(loops?|edges?)"));
    let is_acyclic = sentence.take(pattern!(r"\b(directed )?acyclic|\bdag\b|\b(no|not (contain|have)( any)?) cycles?"));
    let is_connected =
        sentence.take(pattern!(r"\bconnected\b( and all nodes can be visited starting from the given)?"));
    let is_tree =
        places.with_nodes().is_empty() && sentence.take(pattern!(r"\b(valid )?(undirected |rooted )?trees?\b"));
    if !(has_no_repeats || has_no_loops || is_acyclic || is_connected || is_tree) {
        return Some(());
    }
    sentence.take(pattern!(r"\b(graph|edges|represents?|forms?|represented|undirected|does)\b"));
    // Such a graph is simple and connected by its type.
    if let Some(graph) = places.params.iter().find(|param| param.kind == Type::Linked(Linked::Graph)) {
        meaning.set(graph, "distinct", true);
        return (!is_acyclic).then_some(());
    }
    let parents = || places.params.iter().find(|param| param.param.starts_with("par")).cloned();
    let lists = if sentence.subjects.is_empty() {
        vec![edge_list(places).or_else(parents)?]
    } else {
        sentence.places(places)?
    };
    for list in lists {
        if is_tree && list.kind == Type::Integer.array() && list.param.starts_with("par") {
            meaning.set(&list, "graph", json!(GraphKind::Parents));
            continue;
        }
        let edge = list.inner(Step::Each).filter(|edge| edge.kind == Type::Integer.array())?;
        // A tree whose edges lead away from its root is more than the constraints can say.
        if (is_tree || is_connected) && context.is_directed || is_acyclic && !context.is_directed {
            return None;
        }
        if has_no_loops || is_acyclic || is_tree {
            meaning.facts.push((edge, Fact::Item("relations", json!("[0] != [1]"))));
        }
        if has_no_repeats {
            meaning.set(&list, if context.is_directed { "distinct" } else { "distinct_sets" }, true);
            meaning.set(&list, "distinct_by", json!([0, 1]));
        }
        for (holds, kind) in
            [(is_connected, GraphKind::Connected), (is_acyclic, GraphKind::Acyclic), (is_tree, GraphKind::Tree)]
        {
            if holds {
                meaning.set(&list, "graph", json!(kind));
            }
        }
    }
    Some(())
}
