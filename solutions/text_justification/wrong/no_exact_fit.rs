// expect: wrong-answer
// Counts a space after the last word of a line.

impl Solution {
    pub fn full_justify(words: Vec<String>, max_width: i32) -> Vec<String> {
        let width = max_width as usize;
        let mut lines: Vec<String> = Vec::new();
        for word in words {
            match lines.last_mut() {
                Some(line) if line.len() + 1 + word.len() < width => *line += &format!(" {word}"),
                _ => lines.push(word),
            }
        }
        let last = lines.len() - 1;
        for line in &mut lines[..last] {
            let mut pieces: Vec<String> = line.split(' ').map(String::from).collect();
            for gap in (0..pieces.len() - 1).cycle().take(width - line.len()) {
                pieces[gap].push(' ');
            }
            *line = pieces.join(" ");
        }
        lines.iter().map(|line| format!("{line:width$}")).collect()
    }
}
