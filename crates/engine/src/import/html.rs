//! The little HTML that LeetCode's statements use, as Markdown or as plain text.

const ENTITIES: [(&str, char); 14] = [
    ("lt", '<'),
    ("gt", '>'),
    ("amp", '&'),
    ("quot", '"'),
    ("apos", '\''),
    ("nbsp", ' '),
    ("le", '≤'),
    ("ge", '≥'),
    ("times", '×'),
    ("minus", '-'),
    ("rarr", '→'),
    ("rsquo", '’'),
    ("ldquo", '“'),
    ("rdquo", '”'),
];

pub fn plain(html: &str) -> String {
    convert(html, tag_as_plain_text)
}

/// The paragraphs, in Markdown.
pub fn paragraphs(html: &str) -> Vec<String> {
    let markdown = convert(html, tag_as_markdown);
    let mut paragraphs = Vec::new();
    let mut lines = Vec::new();
    let mut in_code_block = false;
    for line in markdown.lines() {
        let line = line.trim_start_matches('\t').trim_end();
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

fn tag_as_plain_text(tag: &str) -> &'static str {
    match tag {
        "p" | "/p" | "br" | "pre" | "/pre" | "div" | "/div" => "\n",
        _ => "",
    }
}

fn tag_as_markdown(tag: &str) -> &'static str {
    match tag {
        "p" | "/p" | "ul" | "/ul" | "ol" | "/ol" => "\n\n",
        "pre" => "\n\n```\n",
        "/pre" => "\n```\n\n",
        "br" => "\n",
        "li" => "- ",
        "code" | "/code" => "`",
        "sup" => "^",
        _ => "",
    }
}

/// Tags go first, so that an escaped `&lt;b&gt;` is not taken for one.
fn convert(html: &str, tag_as_text: fn(&str) -> &'static str) -> String {
    let html = html.replace("\r\n", "\n");
    let without_tags = replace_between(&html, '<', '>', |inside| Some(tag_as_text(&tag_name(inside)?).into()));
    replace_between(&without_tags, '&', ';', |name| entity(name).map(String::from))
}

/// `br` for `<BR/>`, and `/p` for `</p>`. None if the brackets are only text, as in `1 < 2 > 0`.
fn tag_name(inside: &str) -> Option<String> {
    let is_tag = inside.trim_start_matches('/').starts_with(|first: char| first.is_ascii_alphabetic());
    if !is_tag {
        return None;
    }
    let name = inside.split_whitespace().next()?;
    Some(name.trim_end_matches('/').to_lowercase())
}

fn entity(name: &str) -> Option<char> {
    let Some(number) = name.strip_prefix('#') else {
        return ENTITIES.iter().find(|(known, _)| *known == name).map(|(_, letter)| *letter);
    };
    let code = match number.strip_prefix(['x', 'X']) {
        Some(hexadecimal) => u32::from_str_radix(hexadecimal, 16),
        None => number.parse(),
    };
    char::from_u32(code.ok()?)
}

/// Replaces each `open`, `close` and what lies between them, unless `replacement` gives None for it.
fn replace_between(text: &str, open: char, close: char, replacement: impl Fn(&str) -> Option<String>) -> String {
    let mut parts = text.split(open);
    let mut result = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        if let Some((inside, after)) = part.split_once(close)
            && let Some(new) = replacement(inside)
        {
            result.push_str(&new);
            result.push_str(after);
        } else {
            result.push(open);
            result.push_str(part);
        }
    }
    result
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_is_no_tag_or_entity_stays() {
        assert_eq!(plain("<B>a</B> &lt;b&gt; &#x41;&#66; 1 < 2 > 0 && &odd;"), "a <b> AB 1 < 2 > 0 && &odd;");
    }

    #[test]
    fn a_code_block_is_one_paragraph() {
        let html = "<p>Up to <code>10<sup>4</sup></code>.</p><pre>a\n\nb</pre>";
        assert_eq!(paragraphs(html), ["Up to `10^4`.", "```\na\nb\n```"]);
    }
}
