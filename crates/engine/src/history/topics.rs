//! The order in which topics are best learned.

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
