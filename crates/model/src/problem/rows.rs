//! Checked cases as lines of a cache file. Canonical text holds no tab and no line break.

use super::Case;
use super::file::Size;

impl Size {
    pub fn name(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Medium => "medium",
            Self::Largest => "largest",
        }
    }

    fn named(name: &str) -> Option<Self> {
        [Self::Small, Self::Medium, Self::Largest].into_iter().find(|size| size.name() == name)
    }
}

impl Case {
    pub fn to_row(&self) -> String {
        let Self { input, hidden, weight, .. } = self;
        let name = serde_json::Value::from(self.name.as_str());
        let size = self.generated.map_or("", Size::name);
        let explanation = serde_json::Value::from(self.explanation.as_deref());
        let mut row = format!("{name}\t{explanation}\t{hidden}\t{size}\t{weight}\t{input}");
        for answer in &self.expected {
            row.push('\t');
            row.push_str(answer);
        }
        row.push('\n');
        row
    }

    pub fn from_row(row: &str) -> Option<Self> {
        let fields: Vec<&str> = row.split('\t').collect();
        let [name, explanation, hidden, size, weight, input, ref answers @ ..] = fields[..] else { return None };
        Some(Self {
            name: serde_json::from_str(name).ok()?,
            input: input.into(),
            expected: answers.iter().map(|&answer| answer.into()).collect(),
            explanation: serde_json::from_str(explanation).ok()?,
            hidden: hidden.parse().ok()?,
            generated: Size::named(size),
            weight: weight.parse().ok()?,
            members: Default::default(),
        })
    }
}
