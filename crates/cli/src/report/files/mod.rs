//! Reports for programs. Each kind is one function from the JSON report to text.

mod csv;
pub mod github;
mod gradescope;
mod json;
mod junit;
mod markdown;

use judge_engine::saved::Report;

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Kind {
    Json,
    Junit,
    Markdown,
    Gradescope,
    Csv,
}

impl Kind {
    pub fn render(self, report: &Report) -> String {
        match self {
            Self::Json => json::render(report),
            Self::Junit => junit::render(report),
            Self::Markdown => markdown::render(report, usize::MAX),
            Self::Gradescope => gradescope::render(report),
            Self::Csv => csv::render(report),
        }
    }
}
