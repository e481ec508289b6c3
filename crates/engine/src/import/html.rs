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

fn entity(name: &str) -> Option<char> {
    match name.strip_prefix('#') {
        Some(hex) if hex.starts_with(['x', 'X']) => char::from_u32(u32::from_str_radix(&hex[1..], 16).ok()?),
        Some(decimal) => char::from_u32(decimal.parse().ok()?),
        None => ENTITIES.iter().find(|(known, _)| *known == name).map(|(_, letter)| *letter),
    }
}

/// Replaces what lies between `open` and `close`, where `meaning` knows it.
fn replaced(text: &str, open: char, close: char, meaning: impl Fn(&str) -> Option<String>) -> String {
    let mut parts = text.split(open);
    let start = parts.next().unwrap_or_default().to_owned();
    parts.fold(start, |text, part| {
        match part.split_once(close).and_then(|(inner, rest)| Some((meaning(inner)?, rest))) {
            Some((meant, rest)) => text + &meant + rest,
            None => text + open.encode_utf8(&mut [0; 4]) + part,
        }
    })
}

fn convert(html: &str, markup: impl Fn(&str) -> &'static str) -> String {
    let tag = |inner: &str| {
        let is_tag = inner.trim_start_matches('/').starts_with(|first: char| first.is_ascii_alphabetic());
        let name = inner.split_whitespace().next().unwrap_or_default().trim_end_matches('/').to_lowercase();
        is_tag.then(|| markup(&name).to_owned())
    };
    replaced(&replaced(&html.replace("\r\n", "\n"), '<', '>', tag), '&', ';', |name| entity(name).map(String::from))
}

pub fn plain(html: &str) -> String {
    convert(html, |tag| if matches!(tag, "p" | "/p" | "br" | "pre" | "/pre" | "div" | "/div") { "\n" } else { "" })
}

/// The paragraphs, in Markdown.
pub fn paragraphs(html: &str) -> Vec<String> {
    let markdown = convert(html, |tag| match tag {
        "p" | "/p" | "ul" | "/ul" | "ol" | "/ol" => "\n\n",
        "pre" => "\n\n```\n",
        "/pre" => "\n```\n\n",
        "br" => "\n",
        "li" => "- ",
        "code" | "/code" => "`",
        "sup" => "^",
        _ => "",
    });
    let (mut paragraphs, mut lines, mut is_fenced) = (Vec::new(), Vec::new(), false);
    for line in markdown.lines().map(|line| line.trim_start_matches('\t').trim_end()).chain([""]) {
        is_fenced ^= line == "```";
        if !line.is_empty() {
            lines.push(line);
        } else if !is_fenced && !lines.is_empty() {
            paragraphs.push(std::mem::take(&mut lines).join("\n"));
        }
    }
    paragraphs.extend((!lines.is_empty()).then(|| lines.join("\n")));
    paragraphs
}
