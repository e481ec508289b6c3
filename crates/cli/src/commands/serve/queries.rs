//! What the page asks that is answered at once: reading the workspace, and saving a file.

use super::routes::{Server, problem_in};
use crate::commands::{init, show};
use crate::report::page;
use crate::report::practice::Spoilers;
use anyhow::{Result, ensure};
use judge_engine::history::{Filter, History, Mock, Mocks, Progress, Status, now};
use judge_engine::import::pasted_input;
use judge_engine::language::{LANGUAGES, Language, language_of};
use judge_engine::workspace::Workspace;
use judge_engine::workspace::editing::{EditedFile, check_inside, notes_path};
use judge_engine::workspace::starter::USUAL_NAME;
use judge_model::problem::{Origin, Problem, editorial_path, solutions_folder};
use judge_model::support::files;
use serde::Deserialize;
use serde_json::{Value as Json, json};

/// More than the page ever draws of one board.
const MOST_REASONS: usize = 300;

#[derive(Deserialize)]
#[serde(tag = "query", rename_all = "kebab-case")]
pub enum Query {
    /// Asked every second, which also tells the page that the judge is there.
    State,
    MakeWorkspace,
    Problems {
        filter: Filter,
    },
    Problem {
        problem: String,
    },
    Teaching {
        problem: String,
    },
    Submissions {
        problem: String,
    },
    Mocks,
    Preview {
        problem: String,
        input: String,
    },
    /// Apart from the preview, because the rules file may have to be built.
    Violation {
        problem: String,
        input: String,
    },
    Reasons {
        problem: String,
        input: String,
        cells: Vec<(usize, usize)>,
    },
    /// The text is left out if the file is still at the version that is `known`.
    Read {
        path: String,
        known: Option<String>,
    },
    Save {
        path: String,
        text: String,
        base: Option<String>,
    },
}

impl Server<'_> {
    pub fn query(&self, query: Query) -> Result<Json> {
        match query {
            Query::State => Ok(self.state()),
            Query::MakeWorkspace => Ok(json!(init::add_missing(&self.folder, &self.context.schemas)?)),
            Query::Problems { filter } => self.problems(&filter),
            Query::Problem { problem } => self.problem(&problem),
            Query::Teaching { problem } => self.teaching(&problem),
            Query::Submissions { problem } => self.submissions(&problem),
            Query::Mocks => {
                let Mocks { ended, warnings, .. } = Mocks::read(self.root()?)?;
                Ok(json!({"ended": ended, "warnings": warnings}))
            }
            Query::Preview { problem, input } => {
                let problem = problem_in(&self.workspace()?, &problem)?;
                Ok(page::preview(&problem, &pasted_input(&problem.signature, &input)?))
            }
            Query::Violation { problem, input } => {
                let problem = problem_in(&self.workspace()?, &problem)?;
                let input = pasted_input(&problem.signature, &input)?;
                Ok(json!(self.context.judge().referee(&problem).violation(&input)?))
            }
            Query::Reasons { problem, input, cells } => self.reasons(&problem, &input, &cells),
            Query::Read { path, known } => {
                let contents = EditedFile::within(self.root()?, &path)?.read()?;
                let has_changed = contents.as_ref().map(|contents| &contents.version) != known.as_ref();
                Ok(json!({"has_changed": has_changed, "contents": if has_changed { contents } else { None }}))
            }
            Query::Save { path, text, base } => {
                Ok(json!({"version": EditedFile::within(self.root()?, &path)?.save(&text, base.as_deref())?}))
            }
        }
    }

    fn state(&self) -> Json {
        let mock = Mocks::read(&self.folder).ok().and_then(|mocks| mocks.current);
        json!({"folder": self.folder.to_string_lossy(), "is_workspace": self.root().is_ok(), "mock": mock})
    }

    /// The running interview, if the problem is in it.
    fn mock_with(&self, problem: &Problem) -> Option<Mock> {
        Mock::running(&self.folder).filter(|mock| mock.has(&problem.id))
    }

    fn problems(&self, filter: &Filter) -> Result<Json> {
        let history = History::read(self.root()?)?;
        let mut progress = Progress::new(&self.workspace()?, &history, now());
        let overview = page::overview(&progress.standings, &history, now());
        filter.apply(&mut progress.standings)?;
        // Its row, or a search, would give away the topic of an interview's problem.
        if let Some(mock) = Mock::running(&self.folder) {
            progress.standings.retain(|standing| !mock.has(&standing.problem.id));
        }
        let mut warnings = history.warnings;
        warnings.extend(progress.broken.iter().map(|error| error.message.clone()));
        Ok(json!({
            "overview": overview,
            "rows": page::rows(&progress.standings),
            "next": page::rows(progress.agenda().into_iter().take(2)),
            "warnings": warnings,
        }))
    }

    fn problem(&self, id: &str) -> Result<Json> {
        let workspace = self.workspace()?;
        let problem = problem_in(&workspace, id)?;
        let mock = self.mock_with(&problem);
        let spoilers = if mock.is_some() { Spoilers::Hidden } else { Spoilers::Shown };
        let fresh_name = match mock {
            Some(mock) => Some(mock.file_stem()),
            None => self.review_name(&workspace, &problem)?,
        };
        let mut files = Vec::new();
        for file in workspace.latest_solutions(Some(&problem.id)) {
            files.push(json!({"path": files::shown(&file), "language": language_of(&file).map(Language::name)}));
        }
        let starter = |language: &&dyn Language| {
            let text = language.starter(&problem.signature.for_solution());
            json!({"language": language.name(), "extension": language.extensions()[0], "text": text})
        };
        Ok(json!({
            "statement": page::problem(&problem, &show::examples(&self.context.judge(), &problem), spoilers),
            "folder": solutions_folder(&problem.id),
            "notes": notes_path(&problem.id),
            "files": files,
            "is_in_mock": spoilers == Spoilers::Hidden,
            "name": fresh_name.as_deref().unwrap_or(USUAL_NAME),
            "is_fresh": fresh_name.is_some(),
            "language": workspace.last_language().name(),
            "starters": Vec::from_iter(LANGUAGES.iter().map(starter)),
        }))
    }

    /// None unless the problem is due.
    fn review_name(&self, workspace: &Workspace, problem: &Problem) -> Result<Option<String>> {
        let progress = Progress::new(workspace, &History::read(self.root()?)?, now());
        let standing = progress.standings.iter().find(|standing| standing.problem.id == problem.id);
        Ok(standing.filter(|standing| standing.status == Status::Due).map(|standing| standing.review_name()))
    }

    fn teaching(&self, id: &str) -> Result<Json> {
        let workspace = self.workspace()?;
        let problem = problem_in(&workspace, id)?;
        ensure!(self.mock_with(&problem).is_none(), "this is hidden until the mock interview ends");
        if let Origin::Folder(folder) = &problem.origin {
            for path in problem.reference.iter().chain([&editorial_path(&problem.id)]) {
                check_inside(self.root()?, &folder.join(path))?;
            }
        }
        let approaches = if problem.reference.is_some() { workspace.approaches(&problem)? } else { Vec::new() };
        Ok(page::teaching(&problem, problem.editorial()?.as_deref(), &approaches))
    }

    fn submissions(&self, id: &str) -> Result<Json> {
        let workspace = self.workspace()?;
        let mut history = History::read(self.root()?)?;
        history.keep_problem(&problem_in(&workspace, id)?.id, &workspace)?;
        Ok(page::submissions(&history))
    }

    /// A verdict comes with the reason for its first wrong cell, and does not wait for the others.
    fn reasons(&self, id: &str, input: &str, cells: &[(usize, usize)]) -> Result<Json> {
        let problem = problem_in(&self.workspace()?, id)?;
        let input = pasted_input(&problem.signature, input)?;
        let judge = self.context.judge();
        let mut referee = judge.referee(&problem);
        let mut reasons = Vec::new();
        for &cell in cells.iter().take(MOST_REASONS) {
            reasons.push(referee.reason_for_cell(&input, cell)?);
        }
        Ok(json!(reasons))
    }
}
