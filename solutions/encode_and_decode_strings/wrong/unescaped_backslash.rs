// expect: wrong-answer
// Escapes the separator, but not the escape character.

struct Codec;

impl Codec {
    fn new() -> Self {
        Self
    }

    fn encode(&self, strs: Vec<String>) -> String {
        let mut packed = String::new();
        for text in strs {
            for symbol in text.chars() {
                if symbol == ',' {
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
