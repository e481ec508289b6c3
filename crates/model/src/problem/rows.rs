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
}

impl Case {
    pub fn to_row(&self) -> String {
        let (name, size) = (serde_json::Value::from(&*self.name), self.generated.map_or("", Size::name));
        let answers: String = self.expected.iter().flat_map(|answer| ["\t", answer]).collect();
        format!("{name}\t{}\t{size}\t{}\t{}{answers}\n", self.hidden, self.weight, self.input)
    }

    pub fn from_row(row: &str) -> Option<Self> {
        let [name, hidden, size, weight, input, ref answers @ ..] = Vec::from_iter(row.split('\t'))[..] else {
            return None;
        };
        Some(Self {
            name: serde_json::from_str(name).ok()?,
            input: input.into(),
            expected: answers.iter().map(|&answer| answer.into()).collect(),
            hidden: hidden.parse().ok()?,
            generated: [Size::Small, Size::Medium, Size::Largest].into_iter().find(|known| known.name() == size),
            weight: weight.parse().ok()?,
        })
    }
}
