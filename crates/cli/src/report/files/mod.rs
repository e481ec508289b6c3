//! Reports that go to files. Each kind is one function from the JSON report to text.

mod canvas;
mod csv;
mod feedback;
pub mod github;
mod gradescope;
mod html;
pub mod json;
mod junit;
pub(super) mod markdown;
pub mod moodle;

use super::gradebook::Gradebook;
use anyhow::{Context, Result};
use judge_engine::saved::Report;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum)]
pub enum Kind {
    Json,
    Junit,
    Markdown,
    Gradescope,
    Csv,
    Canvas,
    Moodle,
    Feedback,
    Html,
}

impl Kind {
    /// The path and the text of each of its files. Only for feedback is `path` a folder.
    pub fn render(self, report: &Report, path: &Path) -> Result<Vec<(PathBuf, String)>> {
        let gradebook = || {
            let path = path.display();
            Gradebook::of(report)
                .with_context(|| format!("{path} is not written: only `judge grade` gives a class's marks"))
        };
        let text = match self {
            Self::Json => json::render(report),
            Self::Junit => junit::render(report),
            Self::Markdown => markdown::render(report, usize::MAX),
            Self::Gradescope => gradescope::render(report),
            Self::Csv => csv::render(report),
            Self::Canvas => canvas::render(&gradebook()?),
            Self::Moodle => moodle::render(&gradebook()?)?,
            Self::Html => html::render(report, &gradebook()?),
            Self::Feedback => {
                let files = feedback::render(&gradebook()?);
                return Ok(files.into_iter().map(|(name, text)| (path.join(name), text)).collect());
            }
        };
        Ok(vec![(path.into(), text)])
    }
}
