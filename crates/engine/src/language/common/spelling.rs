//! Finds how a file spells the names that a problem calls.

use judge_model::driver::plan::CallPlan;
use judge_model::problem::{Signature, name_key};

/// A language's reserved words, separated by white space.
pub struct ReservedWords(pub &'static str);

impl ReservedWords {
    pub fn contains(&self, name: &str) -> bool {
        self.0.split_whitespace().any(|reserved| reserved == name)
    }

    /// A problem's name for something, as the language can write it.
    pub fn identifier(&self, name: &str) -> String {
        if self.contains(name) { format!("{name}_") } else { name.into() }
    }
}

/// What `Language::definitions` gives for a file's functions and classes.
pub fn name_keys(defined: &[&str]) -> Vec<String> {
    let mut keys: Vec<String> = defined.iter().map(|name| name_key(name)).collect();
    let has = |wanted: &str| keys.iter().any(|key| key == wanted);
    // These problems are known by LeetCode's class `Codec`, which its JavaScript lacks and other sites call `Solution`.
    let is_codec = (has("serialize") && has("deserialize")) || (has("encode") && has("decode"));
    if is_codec {
        keys.push("codec".into());
    }
    keys
}

pub struct Spelling<'a> {
    pub reserved: &'a ReservedWords,
    /// The file's functions and classes.
    pub defined: Vec<&'a str>,
}

impl Spelling<'_> {
    /// How to call this file.
    pub fn plan(&self, signature: &Signature) -> CallPlan {
        CallPlan::new(signature, self.owner(signature), &|name| self.of(name))
    }

    /// The problem's own spelling, or failing that the file's, as `two_sum` for `twoSum`.
    pub fn of(&self, name: &str) -> String {
        let usual = self.reserved.identifier(name);
        if self.defines(&usual) {
            return usual;
        }
        let key = name_key(name);
        for &candidate in &self.defined {
            // `lRUCache` is likelier to be a variable than the class, and `Solve` a class than the function.
            let same_kind = candidate.starts_with(char::is_uppercase) == name.starts_with(char::is_uppercase);
            // JavaScript lets a reserved word name a method, which its driver finds by itself.
            if same_kind && name_key(candidate) == key && !self.reserved.contains(candidate) {
                return candidate.into();
            }
        }
        usual
    }

    /// A clause for each of the problem's names that the file spells in another way.
    pub fn respellings(&self, signature: &Signature) -> Vec<String> {
        let mut names: Vec<&str> = vec![signature.entry()];
        if let Signature::Class(class) = signature {
            names.extend(class.methods.iter().map(|method| &*method.name));
        }
        let mut clauses = Vec::new();
        for name in names {
            let spelled = self.of(name);
            if spelled != self.reserved.identifier(name) {
                clauses.push(format!("it has `{spelled}` for `{name}`"));
            }
        }
        clauses
    }

    /// The same, and one for an entry that is outside the class in which LeetCode looks for it.
    pub fn departures(&self, signature: &Signature) -> Vec<String> {
        let mut clauses = self.respellings(signature);
        let class = match signature {
            Signature::Function(_) => "Solution".into(),
            Signature::Class(class) => self.of(&class.name),
        };
        if !self.defines(&class) {
            clauses.push(format!("its code is not in `class {class}`"));
        }
        clauses
    }

    pub fn defines(&self, name: &str) -> bool {
        self.defined.contains(&name)
    }

    /// The class that holds the entry. None where there are only free functions.
    fn owner(&self, signature: &Signature) -> Option<String> {
        if let Signature::Class(class) = signature {
            let name = self.of(&class.name);
            // Only a round trip can do without its class: LeetCode's JavaScript has no `Codec`, and other sites call
            // it `Solution`.
            if class.round_trip.is_none() || self.defines(&name) {
                return Some(name);
            }
        }
        if self.defines("Solution") { Some("Solution".into()) } else { None }
    }
}
