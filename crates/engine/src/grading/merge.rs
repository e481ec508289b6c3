//! Joins saved reports, and refuses those that would not add up to one honest whole.

use crate::saved::{Report, Shard};
use anyhow::{Result, bail, ensure};
use judge_model::support::text::shortened;
use std::collections::{BTreeMap, HashMap, HashSet};

/// Each report comes with the name of its file.
pub fn merge(reports: Vec<(String, Report)>) -> Result<Report> {
    reports.iter().try_for_each(|report| check_alike(&reports[0], report))?;
    check_shards(&Vec::from_iter(reports.iter().filter_map(|(name, report)| Some((&**name, report.shard.as_ref()?)))))?;
    check_distinct(&reports)?;
    let mut whole = Report::default();
    for (_, report) in reports {
        whole.results.extend(report.results);
        whole.unmatched.extend(report.unmatched);
        whole.errors.extend(report.errors);
        // One part without the sandbox taints the whole.
        whole.sandbox = [whole.sandbox, report.sandbox].into_iter().flatten().min();
        match (&mut whole.class, report.class) {
            (Some(class), Some(more)) => class.submissions.extend(more.submissions),
            (class, first) => *class = first,
        }
    }
    for texts in [&mut whole.unmatched, &mut whole.errors] {
        let mut seen = HashSet::new();
        texts.retain(|text| seen.insert(text.clone()));
    }
    if let Some(class) = &mut whole.class {
        class.submissions.sort();
        class.submissions.dedup();
        whole.sort_grades();
    }
    check_complete(&whole)?;
    Ok(whole)
}

fn check_alike((first_name, first): &(String, Report), (name, report): &(String, Report)) -> Result<()> {
    let classes = first.class.as_ref().zip(report.class.as_ref());
    let shards = first.shard.as_ref().zip(report.shard.as_ref());
    let differences = [
        (first.class.is_some() != report.class.is_some(), "only one is a report of `grade`"),
        (first.shard.is_some() != report.shard.is_some(), "only one is a shard"),
        (shards.is_some_and(|(a, b)| a.count != b.count), "they split the work into different numbers of shards"),
        (classes.is_some_and(|(a, b)| a.problems != b.problems), "they require different problems"),
        (shards.and(classes).is_some_and(|(a, b)| a.submissions != b.submissions), "their submissions differ"),
        (shards.is_some_and(|(a, b)| a.files != b.files), "the files in their submissions differ"),
        (
            shards.is_some_and(|(a, b)| a.options != b.options),
            "they differ in --seed, --time-scale, --require-goal or --reveal-hidden",
        ),
    ];
    match differences.iter().find(|(differs, _)| *differs) {
        Some((_, how)) => {
            bail!("{first_name} and {name} do not belong together: {how}; run each with the same arguments")
        }
        None => Ok(()),
    }
}

fn check_shards(shards: &[(&str, &Shard)]) -> Result<()> {
    let (mut present, mut digests) = (BTreeMap::new(), HashMap::new());
    for &(name, Shard { index, count, cases, .. }) in shards {
        ensure!((1..=*count).contains(index), "{name}: there is no shard {index}/{count}; grade it again");
        if let Some(other) = present.insert(index, name) {
            bail!("{other} and {name} are both shard {index}/{count}; give each shard once");
        }
        for (problem, digest) in cases {
            let (other, theirs) = *digests.entry(problem).or_insert((name, digest));
            ensure!(
                theirs == digest,
                "{other} and {name} were graded on different cases of {problem}; give each shard the same workspace"
            );
        }
    }
    let count = shards.first().map_or(0, |(_, shard)| shard.count);
    let absent = (1..=count).filter(|index| !present.contains_key(index)).map(|index| format!("{index}/{count}"));
    let absent = shortened(&Vec::from_iter(absent).join(", "), 200);
    ensure!(absent.is_empty(), "missing shard {absent}; give the report of every shard");
    Ok(())
}

fn check_distinct(reports: &[(String, Report)]) -> Result<()> {
    let mut seen = HashMap::new();
    for (name, report) in reports {
        for result in &report.results {
            let (owner, problem) = (result.submission.as_ref().or(result.solution.as_ref()), &result.problem);
            if let Some(other) = seen.insert((owner, problem), name) {
                let owner = owner.map_or("", String::as_str);
                bail!("{other} and {name} both hold a result of {owner} for {problem}; leave out the duplicate");
            }
        }
    }
    Ok(())
}

/// Only an error excuses a gap in the gradebook.
fn check_complete(report: &Report) -> Result<()> {
    let Some(class) = report.class.as_ref().filter(|_| report.errors.is_empty()) else { return Ok(()) };
    let (found, due) = (report.results.len(), class.submissions.len() * class.problems.len());
    ensure!(found == due, "the reports hold {found} results where {due} are due; grade again, and merge them unedited");
    Ok(())
}
