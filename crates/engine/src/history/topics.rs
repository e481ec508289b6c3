//! The order in which topics are best learned, and what people call them.

use judge_model::problem::name_key;

/// Each topic builds on those before it. Other topics follow these.
const TOPICS: [&str; 19] = [
    "Arrays & Hashing",
    "Two Pointers",
    "Sliding Window",
    "Stack",
    "Binary Search",
    "Linked List",
    "Trees",
    "Boards & Grids",
    "Tries",
    "Heap / Priority Queue",
    "Backtracking",
    "Graphs",
    "1-D Dynamic Programming",
    "Intervals",
    "Greedy",
    "Advanced Graphs",
    "2-D Dynamic Programming",
    "Bit Manipulation",
    "Math & Geometry",
];

pub fn topic_rank(topic: &str) -> usize {
    TOPICS.iter().position(|known| known.eq_ignore_ascii_case(topic)).unwrap_or(TOPICS.len())
}

/// What people type, and a part of the name that they mean. Both are `name_key`s.
const SHORT_FORMS: [(&str, &str); 24] = [
    ("dp", "dynamicprogramming"),
    ("1ddp", "1ddynamic"),
    ("2ddp", "2ddynamic"),
    ("bfs", "breadthfirst"),
    ("dfs", "depthfirst"),
    ("bst", "binarysearchtree"),
    ("dsu", "unionfind"),
    ("disjointset", "unionfind"),
    ("toposort", "topologicalsort"),
    ("mst", "minimumspanningtree"),
    ("lca", "lowestcommonancestor"),
    ("sweepline", "linesweep"),
    ("monotonicdeque", "monotonicqueue"),
    ("binarytree", "tree"),
    ("hashmap", "hashing"),
    ("hashtable", "hashing"),
    ("pq", "priorityqueue"),
    ("ll", "linkedlist"),
    ("matrix", "grid"),
    ("matrices", "grid"),
    ("bitwise", "bitmanipulation"),
    ("bits", "bitmanipulation"),
    ("maths", "math"),
    ("2pointers", "twopointers"),
];

/// Whether `wanted` is part of a topic's or a tag's name, in the singular or the plural, or is short for it.
pub fn is_topic(topic: &str, wanted: &str) -> bool {
    let (topic, wanted) = (name_key(topic), name_key(wanted));
    let singular = wanted.strip_suffix('s').filter(|singular| singular.len() > 3).unwrap_or(&wanted);
    let is_short_for_it = |(short, long): &(&str, &str)| [&wanted, singular].contains(short) && topic.contains(long);
    topic.contains(singular) || SHORT_FORMS.iter().any(is_short_for_it)
}
