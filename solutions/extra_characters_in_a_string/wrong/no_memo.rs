// expect: time-limit
// Solves a suffix again for every way of getting to it.

impl Solution {
    pub fn min_extra_char(s: String, dictionary: Vec<String>) -> i32 {
        fewest(&s, &dictionary)
    }
}

fn fewest(rest: &str, dictionary: &[String]) -> i32 {
    if rest.is_empty() {
        return 0;
    }
    let skipped = 1 + fewest(&rest[1..], dictionary);
    dictionary
        .iter()
        .filter_map(|word| rest.strip_prefix(word))
        .map(|after| fewest(after, dictionary))
        .fold(skipped, i32::min)
}
