// Mistake: The length is stored as one byte and read back as one byte, although lengths above 127 take two bytes in UTF-8.
// Breaks on: It fails on a string of at least 128 characters.
struct Codec;

impl Codec {
    fn new() -> Self {
        Codec
    }

    fn encode(&self, strs: Vec<String>) -> String {
        let mut out = String::new();
        for s in strs {
            out.push(s.len() as u8 as char);
            out.push_str(&s);
        }
        out
    }

    fn decode(&self, s: String) -> Vec<String> {
        let bytes = s.as_bytes();
        let mut out = Vec::new();
        let mut i = 0;
        while i < bytes.len() {
            let len = bytes[i] as usize;
            out.push(s[i + 1..i + 1 + len].to_string());
            i += len + 1;
        }
        out
    }
}
