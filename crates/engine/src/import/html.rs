//! A statement's HTML, as Markdown or as plain text.

use html5gum::{DefaultEmitter, Token, Tokenizer};

#[derive(Default)]
struct Writer {
    is_markdown: bool,
    text: String,
    in_code_block: bool,
    /// In a `<style>` or a `<script>`.
    is_hidden: bool,
    /// Where each open `<sup>` or `<sub>` starts in `text`.
    raised: Vec<usize>,
}

pub fn plain(html: &str) -> String {
    Writer::default().convert(html)
}

/// The paragraphs, in Markdown.
pub fn paragraphs(html: &str) -> Vec<String> {
    let markdown = Writer { is_markdown: true, ..Writer::default() }.convert(html);
    let mut paragraphs = Vec::new();
    let mut lines = Vec::new();
    let mut in_code_block = false;
    for line in markdown.lines() {
        let line = if in_code_block { line.trim_end() } else { line.trim() };
        if line == "```" {
            in_code_block = !in_code_block;
        }
        if !line.is_empty() {
            lines.push(line);
        } else if !in_code_block && !lines.is_empty() {
            paragraphs.push(lines.join("\n"));
            lines.clear();
        }
    }
    if !lines.is_empty() {
        paragraphs.push(lines.join("\n"));
    }
    paragraphs
}

impl Writer {
    fn convert(mut self, html: &str) -> String {
        let mut emitter = DefaultEmitter::default();
        emitter.naively_switch_states(true);
        for token in Tokenizer::new_with_emitter(html, emitter).flatten() {
            match token {
                Token::StartTag(tag) => self.open(&tag.name),
                Token::EndTag(tag) => self.close(&tag.name),
                Token::String(text) if !self.is_hidden => self.write(&String::from_utf8_lossy(&text.value)),
                _ => {}
            }
        }
        self.text
    }

    fn write(&mut self, text: &str) {
        let visible = text.chars().filter(|letter| !matches!(letter, '\u{200b}' | '\u{feff}'));
        self.text.extend(visible.map(|letter| if letter == '\u{a0}' { ' ' } else { letter }));
    }

    fn open(&mut self, tag: &[u8]) {
        match tag {
            b"style" | b"script" => self.is_hidden = true,
            b"sup" | b"sub" => {
                self.text.push(if tag == b"sup" { '^' } else { '_' });
                self.raised.push(self.text.len());
            }
            b"li" => {
                let at_line_start = self.text.trim_end_matches([' ', '\t']).ends_with('\n');
                self.text += if at_line_start { "- " } else { "\n- " };
            }
            b"br" | b"tr" => self.text.push('\n'),
            b"td" | b"th" => self.text += "| ",
            _ => self.mark(tag, true),
        }
    }

    fn close(&mut self, tag: &[u8]) {
        match tag {
            b"style" | b"script" => self.is_hidden = false,
            b"sup" | b"sub" => self.close_raised(),
            b"td" | b"th" => self.text.push(' '),
            _ => self.mark(tag, false),
        }
    }

    /// `2<sup>n - 1</sup>` is `2^(n - 1)`. An empty one leaves no trace.
    fn close_raised(&mut self) {
        let Some(start) = self.raised.pop() else { return };
        let raised = self.text.split_off(start);
        let content = raised.trim().trim_end_matches([',', '.']);
        if content.is_empty() {
            self.text.pop();
        } else if content.trim_start_matches('-').chars().all(char::is_alphanumeric) || !self.raised.is_empty() {
            self.text += content;
        } else {
            self.text += &format!("({content})");
        }
        // Editors often leave a comma or a space inside.
        self.text += &raised.trim_start()[content.len()..];
    }

    /// For the tags that leave the same mark at both ends.
    fn mark(&mut self, tag: &[u8], is_opening: bool) {
        match tag {
            b"pre" if self.is_markdown => {
                self.in_code_block = is_opening;
                self.text += if is_opening { "\n\n```\n" } else { "\n```\n\n" };
            }
            b"code" if self.is_markdown && !self.in_code_block => {
                // A space at the end of the code belongs after it.
                let end = self.text.len() - usize::from(!is_opening && self.text.ends_with(' '));
                self.text.insert(end, '`');
            }
            // A list item may hold its text in a paragraph.
            b"p" if ["\t- ", "\n- ", "- \n\t", "- \n"].iter().any(|bullet| self.text.ends_with(bullet)) => {}
            b"p" | b"div" | b"ul" | b"ol" | b"pre" | b"table" | b"blockquote" => self.text += "\n\n",
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn entities_are_read_and_styles_are_dropped() {
        let html = "<B>a</B> &lt;b&gt; &#x41;&#66; 1 < 2 > 0 && &odd; &hellip;&nbsp;&lfloor;<style>p > b {}</style>";
        assert_eq!(plain(html), "a <b> AB 1 < 2 > 0 && &odd; … ⌊");
    }

    #[test]
    fn an_exponent_or_an_index_keeps_its_extent() {
        let html =
            "2<sup>n - 1</sup>, 2<sup>31 </sup>- 1, 10<sup>-5</sup>, a<sub>i</sub>, a<sub>i+1</sub>, b<sub></sub>";
        assert_eq!(plain(html), "2^(n - 1), 2^31 - 1, 10^-5, a_i, a_(i+1), b");
    }

    #[test]
    fn a_code_block_is_one_paragraph() {
        let html =
            "<p>Up to <code>10<sup>4</sup></code>.</p><pre>a\n\n  <code>b</code></pre><ul><li>c</li><li>d</li></ul>";
        assert_eq!(paragraphs(html), ["Up to `10^4`.", "```\na\n  b\n```", "- c\n- d"]);
    }
}
