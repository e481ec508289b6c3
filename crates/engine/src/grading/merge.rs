//! Joins saved reports, and refuses those that would not add up to one honest whole.

use crate::saved::{Report, Shard};
use anyhow::{Result, bail, ensure};
use judge_model::support::text::shortened;
use std::collections::{HashMap, HashSet};
use std::hash::Hash;

/// A report, with the name of its file for messages.
pub struct NamedReport {
    pub name: String,
    pub report: Report,
}

pub fn merge(parts: Vec<NamedReport>) -> Result<Report> {
    check_same_arguments(&parts)?;
    check_shards(&parts)?;
    check_no_result_repeats(&parts)?;

    let mut whole = Report::default();
    for part in parts {
        add_part(&mut whole, part.report);
    }
    remove_repeats(&mut whole.unmatched);
    remove_repeats(&mut whole.passed_over);
    remove_repeats(&mut whole.errors);
    if let Some(class) = &mut whole.class {
        class.submissions.sort();
        class.submissions.dedup();
        class.known.students.sort_by(|a, b| a.submission.cmp(&b.submission));
        class.known.students.dedup_by(|a, b| a.submission == b.submission);
        whole.sort_grades();
    }
    check_complete(&whole)?;
    Ok(whole)
}

fn add_part(whole: &mut Report, part: Report) {
    whole.results.extend(part.results);
    whole.unmatched.extend(part.unmatched);
    whole.passed_over.extend(part.passed_over);
    whole.errors.extend(part.errors);
    if let Some(was_confined) = part.sandbox {
        // One part without the sandbox taints the whole.
        whole.sandbox = Some(was_confined && whole.sandbox.unwrap_or(true));
    }
    if let Some(class) = part.class {
        match &mut whole.class {
            Some(so_far) => {
                so_far.submissions.extend(class.submissions);
                so_far.known.students.extend(class.known.students);
            }
            None => whole.class = Some(class),
        }
    }
}

/// Keeps the first of each, in their order.
fn remove_repeats<T: Clone + Eq + Hash>(items: &mut Vec<T>) {
    let mut seen = HashSet::new();
    items.retain(|item| seen.insert(item.clone()));
}

fn check_same_arguments(parts: &[NamedReport]) -> Result<()> {
    let Some((first, others)) = parts.split_first() else { return Ok(()) };
    for other in others {
        if let Some(how) = first_difference(&first.report, &other.report) {
            bail!("{} and {} do not belong together: {how}; run each with the same arguments", first.name, other.name);
        }
    }
    Ok(())
}

fn first_difference(one: &Report, other: &Report) -> Option<&'static str> {
    if one.class.is_some() != other.class.is_some() {
        return Some("only one is a report of `grade`");
    }
    if one.shard.is_some() != other.shard.is_some() {
        return Some("only one is a shard");
    }
    let classes = one.class.as_ref().zip(other.class.as_ref());
    let shards = one.shard.as_ref().zip(other.shard.as_ref());
    if shards.is_some_and(|(a, b)| a.count != b.count) {
        return Some("they split the work into different numbers of shards");
    }
    if classes.is_some_and(|(a, b)| a.problems != b.problems) {
        return Some("they require different problems");
    }
    if classes.is_some_and(|(a, b)| a.assignment != b.assignment) {
        return Some("their assignments differ");
    }
    // Reports that are not shards may be of different submissions, graded in different ways.
    let (one_shard, other_shard) = shards?;
    if classes.is_some_and(|(a, b)| a.submissions != b.submissions) {
        return Some("their submissions differ");
    }
    if one_shard.files != other_shard.files {
        return Some("the files in their submissions differ");
    }
    if one_shard.options != other_shard.options {
        return Some("they differ in --seed, --time-scale, --require-goal or --reveal-hidden");
    }
    None
}

/// Each shard must be there once, and all must have judged a problem on the same cases.
fn check_shards(parts: &[NamedReport]) -> Result<()> {
    let mut file_of_shard = HashMap::new();
    let mut first_digest_of_problem = HashMap::new();
    let mut shard_count = 0;
    for NamedReport { name, report } in parts {
        let Some(Shard { index, count, cases, .. }) = &report.shard else { continue };
        shard_count = *count;
        ensure!((1..=*count).contains(index), "{name}: there is no shard {index}/{count}; grade it again");
        if let Some(other) = file_of_shard.insert(*index, name) {
            bail!("{other} and {name} are both shard {index}/{count}; give each shard once");
        }
        for (problem, digest) in cases {
            let (other, other_digest) = *first_digest_of_problem.entry(problem).or_insert((name, digest));
            ensure!(
                other_digest == digest,
                "{other} and {name} were graded on different cases of {problem}; give each shard the same workspace"
            );
        }
    }
    let missing: Vec<String> = (1..=shard_count)
        .filter(|index| !file_of_shard.contains_key(index))
        .map(|index| format!("{index}/{shard_count}"))
        .collect();
    if !missing.is_empty() {
        bail!("missing shard {}; give the report of every shard", shortened(&missing.join(", "), 200));
    }
    Ok(())
}

fn check_no_result_repeats(parts: &[NamedReport]) -> Result<()> {
    let mut file_of_result = HashMap::new();
    for NamedReport { name, report } in parts {
        for result in &report.results {
            let owner = result.submission.as_deref().or(result.solution.as_deref());
            let problem = &result.problem;
            if let Some(other) = file_of_result.insert((owner, problem), name) {
                let owner = owner.unwrap_or_default();
                bail!("{other} and {name} both hold a result of {owner} for {problem}; leave out the duplicate");
            }
        }
    }
    Ok(())
}

/// Only an error excuses a gap in the gradebook.
fn check_complete(report: &Report) -> Result<()> {
    let Some(class) = &report.class else { return Ok(()) };
    if !report.errors.is_empty() {
        return Ok(());
    }
    let found = report.results.len();
    let due = class.submissions.len() * class.problems.len();
    ensure!(found == due, "the reports hold {found} results where {due} are due; grade again, and merge them unedited");
    Ok(())
}
