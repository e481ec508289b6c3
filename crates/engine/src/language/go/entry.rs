//! Finds what a file calls the functions and methods that a problem calls, and with which types.

use super::source::{Declaration, GoFile, Kind};
use super::starter::{CONSTRUCTOR, RESERVED, method_name};
use judge_model::driver::plan::{Call, CallPlan};
use judge_model::problem::{Class, Signature, name_key};

pub struct Spelling<'a> {
    pub file: &'a GoFile<'a>,
    pub signature: &'a Signature,
}

/// The last word of each type in a function's signature, as far as the file shows them.
#[derive(Default)]
pub struct DeclaredTypes<'a> {
    pub parameters: Vec<&'a str>,
    pub result: Option<&'a str>,
}

impl<'a> Spelling<'a> {
    /// Its `owner` is the type that has the methods. A class's constructor is a plain function.
    pub fn plan(&self) -> CallPlan {
        CallPlan::new(self.signature, self.owner().map(str::to_owned), &|name| self.of(name))
    }

    /// The file's spelling of one of the problem's names, or failing that LeetCode's.
    fn of(&self, name: &str) -> String {
        match self.declaration(name) {
            Some(declaration) => declaration.name().into(),
            None => self.usual(name),
        }
    }

    fn usual(&self, name: &str) -> String {
        match self.signature {
            Signature::Function(_) => RESERVED.identifier(name),
            Signature::Class(class) if *class.name == *name => CONSTRUCTOR.into(),
            Signature::Class(class) => method_name(class, name),
        }
    }

    pub fn declared_types(&self, call: &Call) -> DeclaredTypes<'a> {
        let Some(declaration) = self.declaration(&call.name) else { return DeclaredTypes::default() };
        let tokens = &self.file.tokens;
        DeclaredTypes { parameters: declaration.parameter_types(tokens), result: declaration.result_type(tokens) }
    }

    /// A round trip's class often has no constructor, and then its zero value serves.
    pub fn needs_constructor(&self) -> bool {
        match self.signature {
            Signature::Function(_) => false,
            Signature::Class(class) => class.round_trip.is_none() || self.constructor(class).is_some(),
        }
    }

    /// Clauses that say why LeetCode would refuse the file.
    pub fn departures(&self) -> Vec<String> {
        let mut names: Vec<&str> = vec![self.signature.entry()];
        let mut clauses = Vec::new();
        match self.signature {
            // LeetCode starts some of these methods with a capital and some without.
            Signature::Class(class) if class.round_trip.is_some() => return clauses,
            Signature::Class(class) => names.extend(class.methods.iter().map(|method| &*method.name)),
            Signature::Function(function) if self.owner().is_some() => {
                clauses.push(format!("its `{}` is a method", self.of(&function.name)));
            }
            Signature::Function(_) => {}
        }
        for name in names {
            let (spelled, usual) = (self.of(name), self.usual(name));
            if spelled != usual {
                clauses.push(format!("it has `{spelled}` for `{usual}`"));
            }
        }
        clauses
    }

    fn declaration(&self, name: &str) -> Option<&'a Declaration<'a>> {
        match self.signature {
            Signature::Function(_) => {
                let is_function = |kind: Kind| kind == Kind::Function || kind == Kind::Value;
                self.spelt_like(name, &is_function).or_else(|| self.spelt_like(name, &is_method))
            }
            Signature::Class(class) if *class.name == *name => self.constructor(class),
            Signature::Class(_) => match self.owner() {
                // A method may also come from an embedded type.
                Some(owner) => self
                    .spelt_like(name, &|kind| kind == Kind::Method(owner))
                    .or_else(|| self.spelt_like(name, &is_method)),
                None => self.spelt_like(name, &|kind| kind == Kind::Function),
            },
        }
    }

    /// LeetCode's own spelling wins over any other, such as `TwoSum` or `two_sum` for `twoSum`.
    fn spelt_like(&self, name: &str, is_wanted: &dyn Fn(Kind) -> bool) -> Option<&'a Declaration<'a>> {
        let (usual, key) = (self.usual(name), name_key(name));
        let alike =
            self.file.declarations.iter().filter(|found| is_wanted(found.kind) && name_key(found.name()) == key);
        alike.min_by_key(|found| found.name() != usual)
    }

    /// A package holds many classes, so people also write `NewTrie` and `Constructor208`.
    fn constructor(&self, class: &Class) -> Option<&'a Declaration<'a>> {
        let class_key = name_key(&class.name);
        let mut candidates = Vec::new();
        for function in self.file.declarations.iter().filter(|found| found.kind == Kind::Function) {
            let key = name_key(function.name());
            let result_key = name_key(function.result_type(&self.file.tokens).unwrap_or_default());
            let makes_class = result_key.contains(&class_key);
            if key.contains("constructor") || (key.starts_with("new") && result_key == class_key) {
                candidates.push(((!makes_class, function.name() != CONSTRUCTOR), function));
            }
        }
        // A round trip needs none, so one that makes another type is another class's.
        if class.round_trip.is_some() {
            candidates.retain(|((makes_another, _), _)| !makes_another);
        }
        candidates.into_iter().min_by_key(|(rank, _)| *rank).map(|(_, function)| function)
    }

    fn owner(&self) -> Option<&'a str> {
        let receiver = |declaration: Option<&Declaration<'a>>| match declaration?.kind {
            Kind::Method(receiver) => Some(receiver),
            _ => None,
        };
        let class = match self.signature {
            Signature::Function(function) => return receiver(self.declaration(&function.name)),
            Signature::Class(class) => class,
        };
        if let Some(constructor) = self.constructor(class) {
            return constructor.result_type(&self.file.tokens);
        }
        receiver(self.spelt_like(&class.methods.first()?.name, &is_method))
    }
}

fn is_method(kind: Kind) -> bool {
    matches!(kind, Kind::Method(_))
}
