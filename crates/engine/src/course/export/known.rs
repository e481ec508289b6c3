//! Finds the students of an export in an earlier report, so that each keeps their row.

use super::{HandIn, Student};
use crate::course::student::spellings;
use judge_model::problem::name_key;
use std::collections::{HashMap, HashSet};

/// A student keeps what a roster once said of them, whether or not it is given again.
pub fn recognise_students(hand_ins: &mut Vec<HandIn>, known: &[Student]) {
    let mut by_id: HashMap<&str, Vec<&Student>> = HashMap::new();
    let mut by_name: HashMap<String, Vec<&Student>> = HashMap::new();
    for old in known {
        by_id.entry(&old.id).or_default().push(old);
        for spelling in spellings(&old.name) {
            by_name.entry(spelling).or_default().push(old);
        }
    }
    let candidates = |student: &Student| -> Vec<&Student> {
        if let Some(same_id) = by_id.get(student.id.as_str()).filter(|_| !student.id.is_empty()) {
            return same_id.clone();
        }
        // Names serve only where an id is lacking.
        let namesakes = by_name.get(&name_key(&student.name)).into_iter().flatten().copied();
        namesakes.filter(|old| old.id.is_empty() || student.id.is_empty()).collect()
    };

    // The report's own rows stand for those who are only on the roster.
    hand_ins.retain(|HandIn { student, .. }| student.handed_in || candidates(student).is_empty());
    for HandIn { student, .. } in hand_ins.iter_mut() {
        let mut found = candidates(student);
        if found.len() > 1 {
            found.retain(|old| old.email == student.email);
        }
        if let [old] = found[..] {
            inherit(student, old);
        }
    }
    let present: HashSet<String> = hand_ins.iter().map(|hand_in| hand_in.student.submission.clone()).collect();
    let still_absent = known.iter().filter(|old| !old.handed_in && !present.contains(&old.submission));
    hand_ins.extend(still_absent.map(|old| HandIn { student: old.clone(), ..HandIn::default() }));
}

/// Work that came by email is that of the one student whom the teacher names, and is as late as their earlier work.
pub fn give_to_named_student(hand_ins: &mut [HandIn], known: &[Student], names: &[String]) {
    let named: Vec<&Student> = known.iter().filter(|old| names.iter().any(|name| old.is_called(name))).collect();
    if let ([hand_in], [owner]) = (hand_ins, &named[..]) {
        hand_in.student = Student { handed_in: true, ..(*owner).clone() };
    }
}

fn inherit(student: &mut Student, old: &Student) {
    student.submission = old.submission.clone();
    student.name = old.name.clone();
    if student.email.is_empty() {
        student.email = old.email.clone();
    }
    if student.roster.is_empty() {
        student.roster = old.roster.clone();
        student.late |= old.roster.says_late();
    }
}
