// expect: wrong-answer
// Joins with a character that the strings may contain.

struct Codec;

impl Codec {
    fn new() -> Self {
        Self
    }

    fn encode(&self, strs: Vec<String>) -> String {
        strs.join("\0")
    }

    fn decode(&self, s: String) -> Vec<String> {
        s.split('\0').map(String::from).collect()
    }
}
