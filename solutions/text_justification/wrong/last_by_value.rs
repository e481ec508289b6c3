// expect: wrong-answer
// Recognises the last line by its final word, which may occur earlier too.

impl Solution {
    pub fn full_justify(words: Vec<String>, max_width: i32) -> Vec<String> {
        let width = max_width as usize;
        let mut lines = Vec::new();
        let mut line: Vec<&str> = Vec::new();
        let mut letters = 0;
        for word in &words {
            if letters + line.len() + word.len() > width {
                if line[line.len() - 1] == words[words.len() - 1] {
                    lines.push(format!("{:width$}", line.join(" ")));
                } else {
                    lines.push(Self::justify(&line, width - letters));
                }
                line.clear();
                letters = 0;
            }
            line.push(word);
            letters += word.len();
        }
        lines.push(format!("{:width$}", line.join(" ")));
        lines
    }

    fn justify(line: &[&str], spaces: usize) -> String {
        // A lone word has one gap, which comes after it.
        let gaps = (line.len() - 1).max(1);
        let mut text = String::new();
        for (index, word) in line.iter().enumerate() {
            text.push_str(word);
            if index < gaps {
                text.push_str(&" ".repeat(spaces / gaps + usize::from(index < spaces % gaps)));
            }
        }
        text
    }
}
