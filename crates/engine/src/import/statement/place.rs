//! The parts of an input that a statement speaks of, and the names by which it does.

use crate::import::pattern::pattern;
use judge_model::problem::{Param, Shape, Signature, name_key};
use judge_model::value::Type;
use std::fmt;

/// Each name in a formula is looked for among all of them. No statement comes near this, and later ones stay unknown.
const MOST_NAMED_FIELDS: usize = 64;

/// A parameter, or something within one, such as `edges[i][0]`.
#[derive(Clone, Debug, PartialEq)]
pub struct Place {
    pub param: String,
    pub path: Vec<Step>,
    pub kind: Type,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Each,
    Field(usize),
}

impl Place {
    /// None if it is a single value.
    pub fn inner(&self, step: Step) -> Option<Self> {
        let kind = match &self.kind {
            kind if kind.is_node() || kind.is_structure() => Type::Integer,
            Type::String if step == Step::Each => Type::Character,
            kind => kind.item()?.clone(),
        };
        Some(Self { param: self.param.clone(), path: [&self.path[..], &[step]].concat(), kind })
    }

    /// Its numbers or characters, at whatever depth they are.
    pub fn innermost(&self) -> Self {
        self.inner(Step::Each).map_or_else(|| self.clone(), |inner| inner.innermost())
    }

    pub fn is_list(&self) -> bool {
        self.kind.item().is_some() || self.kind.is_node()
    }

    /// As far as its name and its type tell.
    pub fn is_board(&self) -> bool {
        let param = self.param.clone().try_into().map(|name| Param::new(name, self.kind.clone()));
        param.is_ok_and(|param| param.is_drawn_as_board())
    }

    /// Whether what is said of this holds for `other` too, as that of `a[i]` does for `a[0]`.
    pub fn covers(&self, other: &Self) -> bool {
        let mut steps = self.path.iter().zip(&other.path);
        self.param == other.param
            && self.path.len() == other.path.len()
            && steps.all(|(own, others)| own == others || *own == Step::Each)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.param)?;
        for (step, index) in self.path.iter().zip("ijkpqrstuvw".chars()) {
            match step {
                Step::Each => write!(formatter, "[{index}]")?,
                Step::Field(position) => write!(formatter, "[{position}]")?,
            }
        }
        Ok(())
    }
}

/// The parameters, and the names that a statement gives to the fields of their rows.
pub struct Places {
    pub params: Vec<Place>,
    /// By `name_key`. One name may serve in several lists.
    fields: Vec<(String, Place)>,
    /// Each row whose fields have names, and how many they are.
    pub rows: Vec<(Place, usize)>,
}

impl Places {
    pub fn new<'a>(signature: &Signature, sentences: impl Iterator<Item = &'a String> + Clone) -> Self {
        let declared: Vec<&Param> = match signature.shape() {
            Shape::Arguments { params, .. } => params.iter().collect(),
            Shape::Calls(class) => {
                class.constructor.iter().chain(class.methods.iter().flat_map(|method| &method.params)).collect()
            }
        };
        let mut places = Self { params: Vec::new(), fields: Vec::new(), rows: Vec::new() };
        // The judge itself bounds a node of a tree, and the position of a cycle.
        for param in declared.into_iter().filter(|param| param.node_of.is_none() && param.cycle_of.is_none()) {
            if places.params.iter().all(|place| *place.param != *param.name) {
                let kind = param.written_as().clone();
                places.params.push(Place { param: param.name.to_string(), path: Vec::new(), kind });
            }
        }
        for sentence in sentences.clone().filter(|sentence| sentence.contains('=')) {
            places.learn_fields(&sentence.replace('`', ""));
        }
        sentences.for_each(|sentence| places.learn_only_row(sentence));
        places.fields.truncate(MOST_NAMED_FIELDS);
        places
    }

    /// Older statements say only that "each element is a pair `[u_i, v_i]`".
    fn learn_only_row(&mut self, sentence: &str) {
        let tables: Vec<&Place> = self.params.iter().filter(|param| param.kind.depth() == 2).collect();
        if let ([table], true) = (&tables[..], self.rows.is_empty())
            && let Some(names) = pattern!(r"\[\w+_i(, ?\w+_i)+\]").find(sentence)
        {
            self.learn_fields(&format!("{table}[i] = {}", names.as_str()));
        }
    }

    /// From `edges[i] = [a_i, b_i]`, or from `items[i][0] == profit_i`.
    fn learn_fields(&mut self, sentence: &str) {
        for found in
            pattern!(r"(\w+(?:\[\w\])*) ?==? ?[\[(] ?([a-z]\w*(?: ?, ?[a-z]\w*)+) ?[\])]").captures_iter(sentence)
        {
            let Some(row) = self.one(&found[1]).filter(|row| row.kind.item().is_some()) else { continue };
            if self.rows.len() == MOST_NAMED_FIELDS || self.rows.iter().any(|(known, _)| *known == row) {
                continue;
            }
            let names: Vec<&str> = found[2].split(',').collect();
            for (position, name) in names.iter().enumerate() {
                self.fields.extend(row.inner(Step::Field(position)).map(|field| (name_key(name), field)));
            }
            self.rows.push((row, names.len()));
        }
        for found in pattern!(r"(\w+\[i\]\[\d\]) ?==? ?([a-z]\w*_i)\b").captures_iter(sentence) {
            self.fields.extend(self.one(&found[1]).map(|field| (name_key(&found[2]), field)));
        }
    }

    fn one(&self, reference: &str) -> Option<Place> {
        let [place] = self.named(reference).try_into().ok()?;
        Some(place)
    }

    pub fn outer(&self, place: &Place) -> Option<Place> {
        let (_, path) = place.path.split_last()?;
        let param = self.params.iter().find(|param| param.param == place.param)?;
        path.iter().try_fold(param.clone(), |place, step| place.inner(*step))
    }

    /// The lists, trees and other linked structures.
    pub fn with_nodes(&self) -> Vec<Place> {
        let mut places = Vec::new();
        for param in &self.params {
            if param.kind.is_node() || param.kind.is_structure() {
                places.push(param.clone());
            } else if param.kind.item().is_some_and(Type::is_node) {
                places.extend(param.inner(Step::Each));
            }
        }
        places
    }

    /// What a reference such as `grid[i][j]`, `a_i` or `Node.val` stands for. Nothing, if it is unknown.
    pub fn named(&self, reference: &str) -> Vec<Place> {
        if let Some(owner) = reference.strip_suffix(".val").or(reference.strip_suffix(".value")) {
            let mut owners = self.named(owner);
            if owners.is_empty() && name_key(owner).ends_with("node") {
                owners = self.with_nodes();
            }
            return owners.iter().map(Place::innermost).collect();
        }
        let mut parts = reference.split('[');
        let name = parts.next().unwrap_or_default();
        let mut places = self.with_name(name);
        // A statement may keep a general name from before its only parameter was renamed.
        if places.is_empty()
            && self.params.len() == 1
            && ["arr", "nums", "A", "grid", "matrix", "s", "S"].contains(&name)
        {
            places.clone_from(&self.params);
        }
        let mut indices = Vec::new();
        for index in parts.map(|part| part.strip_suffix(']').unwrap_or_default()) {
            let step = match index.parse() {
                Ok(position) => Step::Field(position),
                // `grid[i][i]` is only the diagonal.
                Err(_) if self.is_any_index(index) && !indices.contains(&index) => Step::Each,
                Err(_) => return Vec::new(),
            };
            indices.push(index);
            places = places.iter().filter_map(|place| place.inner(step)).collect();
        }
        places
    }

    fn is_any_index(&self, index: &str) -> bool {
        let is_word = !index.is_empty() && index.chars().all(|letter| letter.is_ascii_alphabetic());
        // These stand for sizes, so they mean one item.
        let is_size = ["m", "n"].contains(&index);
        ["i", "j", "k"].contains(&index)
            || (is_word && !is_size && self.params.iter().all(|param| param.param != index))
    }

    fn with_name(&self, name: &str) -> Vec<Place> {
        if name.is_empty() || !name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_') {
            return Vec::new();
        }
        let key = name_key(name);
        let params = |is_meant: &dyn Fn(&str) -> bool| -> Vec<Place> {
            self.params.iter().filter(|param| is_meant(&name_key(&param.param))).cloned().collect()
        };
        let fields = |is_meant: &dyn Fn(&str) -> bool| -> Vec<Place> {
            self.fields.iter().filter(|(field, _)| is_meant(field)).map(|(_, place)| place.clone()).collect()
        };
        let stem = |key: &str| key.strip_suffix(['i', 'j']).filter(|stem| !stem.is_empty()).unwrap_or(key).to_owned();
        let exact_or_indexed =
            [params(&|param| param == key), fields(&|field| field == key), fields(&|field| stem(field) == stem(&key))];
        if let Some(found) = exact_or_indexed.into_iter().find(|found| !found.is_empty()) {
            return found;
        }
        // A statement may call `start_node` just `start`, or `image` `images`.
        let near = params(&|param| key.len() > 1 && (param.starts_with(&key) || key.strip_suffix('s') == Some(param)));
        if near.len() == 1 { near } else { Vec::new() }
    }
}
