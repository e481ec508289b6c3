//! Sentences on whatever affected a student's mark. They tell nothing of a hidden case but its name and its verdict.

use super::{Gradebook, Row};
use crate::report::describe;
use judge_engine::judging::Verdict;
use judge_engine::saved::SolutionResult;
use std::collections::HashSet;

impl Gradebook<'_> {
    pub fn notes_for_teacher(&self, row: &Row) -> Vec<String> {
        let mut notes = Vec::new();
        if self.total(row).is_none() {
            notes.push("Not every problem was judged.".into());
        }
        notes.extend(self.sandbox_warning.map(String::from));
        notes.extend(row.student.iter().flat_map(|student| student.notes.clone()));
        notes.extend(self.notes_for_student(row));
        notes
    }

    pub fn notes_for_student(&self, row: &Row) -> Vec<String> {
        if !row.has_handed_in() {
            return vec!["Nothing was handed in.".into()];
        }
        let mut notes = Vec::new();
        for result in row.results.iter().flatten() {
            let has_lost_points = result.score < result.max_score;
            let has_assignment = self.class.assignment.is_some();
            if has_lost_points && has_assignment {
                notes.push(what_was_lost(result));
            }
            if has_lost_points || has_assignment {
                notes.extend_from_slice(&result.notes);
            }
        }
        notes.extend(describe::passed_over(&row.lost_files, false).into_iter().map(|line| line + "."));
        let mut seen = HashSet::new();
        notes.retain(|note| seen.insert(note.clone()));
        notes
    }
}

fn what_was_lost(result: &SolutionResult) -> String {
    let problem = &result.problem;
    match result.verdict {
        Verdict::Missing => format!("{problem} has no solution."),
        Verdict::CompileError => format!("{problem} does not compile."),
        _ if result.groups.is_empty() => format!("{problem}: {}.", describe::verdict_summary(result)),
        _ => {
            let mut lost = Vec::new();
            for group in &result.groups {
                lost.extend(group.reason.as_ref().map(|reason| format!("{} ({reason})", group.name)));
            }
            format!("{problem} lost {}.", lost.join(", "))
        }
    }
}
