//! What a statement says of its answer: whether order matters, how near is near enough, and whether several are right.

use super::sections::Sections;
use crate::import::pattern::pattern;
use judge_model::problem::file::Imported;
use judge_model::problem::{Shape, Signature};
use judge_model::value::{Compare, Type};

pub fn read(sections: &Sections, signature: &Signature, compare: &mut Compare, imported: &mut Imported) {
    let answers: Vec<&Type> = match signature.shape() {
        Shape::Arguments { answer, .. } => vec![answer],
        Shape::Calls(class) => class.methods.iter().map(|method| &method.returns).collect(),
    };
    let sentences: Vec<&String> = sections.prose.iter().chain(&sections.constraints).collect();
    if answers.iter().any(|answer| *answer.base() == Type::Double) {
        let stated = sentences.iter().find_map(|sentence| tolerance_in(sentence));
        compare.tolerance = stated.filter(|tolerance| *tolerance != Compare::default().tolerance());
    }
    let depth = answers.iter().map(|answer| answer.depth()).max().unwrap_or(0);
    if depth > 0 {
        read_order(&sentences, depth, compare, imported);
    }
    if answers.iter().any(|answer| **answer != Type::Boolean) {
        let is_design = matches!(signature, Signature::Class(_));
        let mut stated =
            sentences.into_iter().filter(|sentence| allows_several(sentence) || (is_design && is_random(sentence)));
        // Where order is free, an example's other answers are likely to be other orders.
        let mut shown =
            sections.examples.iter().filter(|line| compare.unordered.is_empty() && shows_another_answer(line));
        imported.several_answers = stated.next().or_else(|| shown.next()).cloned();
    }
}

fn tolerance_in(sentence: &str) -> Option<f64> {
    let found =
        pattern!(r"(?:within|at most|less than|error|differ|误差).*?(?:10\^\(?|1e)-(\d\d?)").captures(sentence)?;
    format!("1e-{}", &found[1]).parse().ok()
}

fn read_order(sentences: &[&String], depth: usize, compare: &mut Compare, imported: &mut Imported) {
    let any_order = pattern!(
        r"(return|answer|output|result).* (any|arbitrary) order|any order.*(accepted|return)|",
        r"order of [^.]*(does not|doesn't|do not) matter|任意顺序"
    );
    if sentences.iter().any(|sentence| any_order.is_match(sentence)) {
        compare.unordered = vec![0];
        let rows_are_sets =
            pattern!(r"return.*\b(combinations|subsets|power set|triplets|quadruplets)\b|group the anagrams");
        if depth > 1 && sentences.iter().any(|sentence| rows_are_sets.is_match(sentence)) {
            compare.unordered.push(1);
        } else {
            imported.order_unknown = depth > 1;
        }
        return;
    }
    // LeetCode often takes "all" of something in any order without saying so.
    let asks_for_all = pattern!(r"\b(return|find|generate|list)\b.{0,40}\b(all|every)\b|return (a|the) list of");
    let gives_an_order = pattern!(
        r"\b(sort(ed)?|order(ed)?|ascending|increasing|lexicographic(al)?(ly)?|traversal)\b|\w\[i\]`? (is|should)"
    );
    let tasks =
        || sentences.iter().filter(|sentence| pattern!(r"return|find|generate|answer|result|^sort").is_match(sentence));
    imported.order_unknown = tasks().any(|sentence| asks_for_all.is_match(sentence))
        && !tasks().any(|sentence| gives_an_order.is_match(sentence));
}

fn allows_several(sentence: &str) -> bool {
    let sentence = sentence.replace("any order", "");
    pattern!(
        r"\b(return|find|output|print|construct|build|accept)( the (index|size|length|path|root) (of|to))? (any|one of them)\b|return either\b|",
        r"\bany\b.{0,70} (is|will be|are|would be) (considered |also )?(accepted|acceptable|correct|valid answer)|",
        r"\b(multiple|many|several|more than one) (\w+ ){0,2}(answers?|solutions?|results?)\b.*\b(any|either)\b|",
        r"(may|might|can) (be|exist|have) (multiple|many|several|more than one) (\w+ ){0,2}(answers?|solutions?)|",
        r"custom (judge|checker).*any|返回.{0,8}任(意|何)?一"
    )
    .is_match(&sentence)
}

fn is_random(sentence: &str) -> bool {
    pattern!(r"\brandom(ly)?\b|equally likely|(same|equal) probability|随机").is_match(sentence)
}

fn shows_another_answer(line: &str) -> bool {
    pattern!(
        r"(also|all|both) (be )?(considered )?(accepted|acceptable)|also (be )?(an? )?(correct|valid|accepted) (answer|output)|",
        r"\bother (valid|correct|accepted|possible) (answers?|outputs?)|another (valid|correct|accepted|possible) (answer|output)"
    )
    .is_match(line)
}
