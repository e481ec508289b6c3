// Write each string as its length, a # and its text. The decoder never searches inside the text.
// Time O(n), extra space O(n).

struct Codec;

impl Codec {
    fn new() -> Self {
        Self
    }

    fn encode(&self, strs: Vec<String>) -> String {
        let mut packed = String::new();
        for text in strs {
            packed += &text.len().to_string();
            packed.push('#');
            packed += &text;
        }
        packed
    }

    fn decode(&self, s: String) -> Vec<String> {
        let mut strs = Vec::new();
        let mut rest = s.as_str();
        while let Some((length, tail)) = rest.split_once('#') {
            let (text, after) = tail.split_at(length.parse().expect("encode wrote a length here"));
            strs.push(text.to_string());
            rest = after;
        }
        strs
    }
}
