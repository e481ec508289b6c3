//! Grades part of a class, and puts the new results in an earlier report.

use super::digest::summary_of;
use super::{NamedReport, Plan};
use crate::course::{Assignment, KnownClass, Student};
use crate::judging::Verdict;
use crate::saved::{Class, Report, SolutionResult};
use crate::workspace::Workspace;
use anyhow::{Result, bail, ensure};
use judge_model::support::text::{did_you_mean, shortened};
use judge_model::support::{Exit, JudgeError};
use std::collections::{HashMap, HashSet};

/// A submission's name, and a problem's id.
type Cell = (String, String);

fn cell_of(result: &SolutionResult) -> Cell {
    (result.submission.clone().unwrap_or_default(), result.problem.clone())
}

fn marking_of<'a>(class: &'a Class, problem: &str) -> Option<&'a String> {
    class.assignment.as_ref()?.marking.get(problem)
}

/// A report that is about to be updated.
pub struct Earlier {
    /// Its file, for messages.
    name: String,
    report: Report,
    class: Class,
}

impl Earlier {
    pub fn new(NamedReport { name, mut report }: NamedReport, assignment: &Assignment) -> Result<Self> {
        ensure!(report.shard.is_none(), "{name} is a shard; merge the shards, and update the merged report");
        let Some(class) = report.class.take().filter(|class| class.assignment.is_some()) else {
            bail!("{name} was not graded with --assignment; grade the whole class, with --report json=PATH");
        };
        if let Some(id) = class.problems.iter().find(|id| assignment.entry(id).is_none()) {
            bail!("{name} holds marks for {id}, which {} lacks; grade anew, with --report json=PATH", assignment.path);
        }
        Ok(Self { name, report, class })
    }

    pub fn class(&self) -> &KnownClass {
        &self.class.known
    }
}

/// What is graded now, and the report that has the rest.
pub struct Regrade {
    cells: HashSet<Cell>,
    earlier: Option<Earlier>,
}

impl Regrade {
    /// Each of `names` is a problem's or a student's. Where none of either is named, all are meant.
    /// What an earlier report lacks is graded in any case.
    pub fn of(
        names: &[String],
        assignment: &Assignment,
        students: &[Student],
        workspace: &Workspace,
        earlier: Option<Earlier>,
    ) -> Result<Self> {
        let named = Named::find(names, assignment, students, workspace)?;
        let old_cells: HashSet<Cell> = earlier.iter().flat_map(|it| &it.report.results).map(cell_of).collect();
        let old_students = earlier.iter().flat_map(|earlier| &earlier.class().students);
        let had_work: HashSet<&String> = old_students.filter(|old| old.handed_in).map(|old| &old.submission).collect();

        let mut cells = HashSet::new();
        // An export of the late work alone takes nobody's marks away.
        for student in students.iter().filter(|student| student.handed_in || !had_work.contains(&student.submission)) {
            for assigned in &assignment.problems {
                let cell = (student.submission.clone(), assigned.problem.id.clone());
                let is_first_work = student.handed_in && !had_work.contains(&student.submission);
                let is_lacking = earlier.is_some() && (is_first_work || !old_cells.contains(&cell));
                if is_lacking || named.covers(&cell) {
                    cells.insert(cell);
                }
            }
        }
        ensure!(!cells.is_empty(), "nothing to judge: the export has no work of that student; give one that does");
        Ok(Self { cells, earlier })
    }

    /// Whether each student who is graded ends up with a mark for the whole assignment.
    pub fn gives_totals(&self, assignment: &Assignment) -> bool {
        let problems: HashSet<&String> = self.cells.iter().map(|(_, problem)| problem).collect();
        self.earlier.is_some() || problems.len() == assignment.problems.len()
    }

    /// Takes the other cells out of a plan. Marks that were given by different rules must not stand side by side.
    pub fn narrow(&self, plan: &mut Plan, assignment: &Assignment, require_goal: bool) -> Result<()> {
        let is_graded = |submission: &str, problem: &str| self.cells.contains(&(submission.into(), problem.into()));
        plan.keep_cells(is_graded);
        let Some(Earlier { name, class, .. }) = &self.earlier else { return Ok(()) };
        for (id, rules) in &summary_of(assignment, require_goal).marking {
            let has_changed = marking_of(class, id) != Some(rules);
            ensure!(
                !has_changed || class.submissions.iter().all(|submission| is_graded(submission, id)),
                "{id} is not marked as it was in {name}; regrade it from the whole export, with --only {id}"
            );
        }
        Ok(())
    }

    /// Makes `new` the report of the whole class. It fails if one of the `errors` would cost a student their mark.
    pub fn complete(self, new: &mut Report, errors: &mut Vec<JudgeError>) -> Result<()> {
        let Some(class) = &mut new.class else { return Ok(()) };
        let Some(Earlier { name, report: mut old, class: old_class }) = self.earlier else {
            class.problems.retain(|id| self.cells.iter().any(|(_, problem)| problem == id));
            return Ok(());
        };
        let judged: HashSet<Cell> = new.results.iter().map(cell_of).collect();
        if old.results.iter().map(cell_of).any(|cell| self.cells.contains(&cell) && !judged.contains(&cell)) {
            let messages: String = errors.iter().map(|error| format!("{}\n", error.message)).collect();
            let exit = errors.iter().map(|error| error.exit).max().unwrap_or(Exit::BadInput);
            return Err(JudgeError { exit, message: format!("{messages}{name} is left as it was") }.into());
        }

        keep_marks_for_absent_files(&mut new.results, &mut old.results, |id| {
            marking_of(class, id) == marking_of(&old_class, id)
        });
        let regraded: HashSet<String> = class.submissions.iter().cloned().collect();
        let is_kept = |submission: &str| !regraded.contains(submission);
        class.submissions.extend(old_class.submissions.into_iter().filter(|submission| is_kept(submission)));
        class.submissions.sort();
        class
            .known
            .students
            .extend(old_class.known.students.into_iter().filter(|student| is_kept(&student.submission)));
        class.known.students.sort_by(|a, b| a.submission.cmp(&b.submission));
        class.known.layout = old_class.known.layout;
        class.known.clone_prefix = old_class.known.clone_prefix;
        let all_cells = class.submissions.len() * class.problems.len();

        new.results.extend(old.results.into_iter().filter(|result| !judged.contains(&cell_of(result))));
        new.sort_grades();
        if old.sandbox == Some(false) && new.results.len() > judged.len() {
            new.sandbox = Some(false);
        }
        if new.results.len() < all_cells && errors.is_empty() {
            errors.extend(old.errors.into_iter().map(|message| JudgeError { exit: Exit::BadInput, message }));
        }

        for file in old.passed_over {
            if file.submission.as_deref().map_or_else(|| !new.passed_over.contains(&file), is_kept) {
                new.passed_over.push(file);
            }
        }
        new.passed_over.sort_by_key(|file| (file.submission.is_none(), file.submission.clone()));
        new.unmatched.extend(old.unmatched.into_iter().filter(|path| path.split('/').all(is_kept)));
        new.unmatched.sort();
        new.unmatched.dedup();
        Ok(())
    }
}

/// Late work on one problem takes away no mark for another.
fn keep_marks_for_absent_files(
    new: &mut [SolutionResult],
    old: &mut [SolutionResult],
    has_same_rules: impl Fn(&str) -> bool,
) {
    const NOTE: &str = "A later export has no solution to this problem, so the earlier mark stands.";
    let had_solution = old.iter_mut().filter(|result| result.verdict != Verdict::Missing);
    let mut earlier: HashMap<Cell, &mut SolutionResult> = had_solution.map(|it| (cell_of(it), it)).collect();
    for result in new.iter_mut().filter(|result| result.verdict == Verdict::Missing && has_same_rules(&result.problem))
    {
        if let Some(kept) = earlier.remove(&cell_of(result)) {
            std::mem::swap(result, kept);
            result.notes.retain(|note| note != NOTE);
            result.notes.push(NOTE.into());
        }
    }
}

/// The students and the problems that a teacher names.
#[derive(Default)]
struct Named {
    submissions: HashSet<String>,
    problems: HashSet<String>,
}

impl Named {
    fn find(names: &[String], assignment: &Assignment, students: &[Student], workspace: &Workspace) -> Result<Self> {
        let mut named = Self::default();
        for name in names {
            let problem = workspace.entry(name.trim()).and_then(|entry| assignment.entry(&entry.id));
            let called: Vec<&Student> = match students.iter().find(|student| student.submission == *name) {
                Some(student) => vec![student],
                None => students.iter().filter(|student| student.is_called(name)).collect(),
            };
            let shown = shortened(name, 100);
            match (problem, &called[..]) {
                (Some(assigned), []) => named.problems.insert(assigned.problem.id.clone()),
                (None, [student]) => named.submissions.insert(student.submission.clone()),
                (None, []) => {
                    let ids = assignment.problems.iter().map(|assigned| assigned.problem.id.as_str());
                    let advice = did_you_mean(name, ids.chain(students.iter().map(|student| student.name.as_str())));
                    bail!("--only: `{shown}` is no problem of the assignment, and no student's name or id{advice}")
                }
                _ => {
                    let mut meanings: Vec<&str> = called.iter().map(|student| student.submission.as_str()).collect();
                    meanings.extend(problem.map(|assigned| assigned.problem.id.as_str()));
                    bail!(
                        "--only: `{shown}` may mean `{}`; give one of those",
                        shortened(&meanings.join("` or `"), 300)
                    )
                }
            };
        }
        Ok(named)
    }

    fn covers(&self, (submission, problem): &Cell) -> bool {
        let has = |named: &HashSet<String>, name: &str| named.is_empty() || named.contains(name);
        has(&self.submissions, submission) && has(&self.problems, problem)
    }
}
