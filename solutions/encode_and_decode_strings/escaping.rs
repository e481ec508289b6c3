// End each string with a comma, and put a backslash before every comma or backslash in the text.
// Time O(n), extra space O(n).

struct Codec;

impl Codec {
    fn new() -> Self {
        Self
    }

    fn encode(&self, strs: Vec<String>) -> String {
        let mut packed = String::new();
        for text in strs {
            for symbol in text.chars() {
                if matches!(symbol, ',' | '\\') {
                    packed.push('\\');
                }
                packed.push(symbol);
            }
            packed.push(',');
        }
        packed
    }

    fn decode(&self, s: String) -> Vec<String> {
        let (mut strs, mut text) = (Vec::new(), String::new());
        let mut symbols = s.chars();
        while let Some(symbol) = symbols.next() {
            match symbol {
                '\\' => text.extend(symbols.next()),
                ',' => strs.push(std::mem::take(&mut text)),
                _ => text.push(symbol),
            }
        }
        strs
    }
}
