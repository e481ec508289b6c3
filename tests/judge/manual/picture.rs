//! docs/diff.svg is the judge's own output. `INSTA_UPDATE=always` draws it again.

use super::given::WRONG_LIFE;
use super::read;
use crate::harness::{Project, checkout};

fn styled(code: &str, text: &str) -> String {
    let style = match code {
        _ if text.is_empty() => return String::new(),
        "0" => return text.into(),
        "1" => "font-weight='bold'",
        "2" => "fill='#8b949e'",
        "36" => "fill='#56d4dd'",
        "1;31" => "font-weight='bold' fill='#ff7b72'",
        "1;32" => "font-weight='bold' fill='#56d364'",
        _ => panic!("no colour for {code:?}"),
    };
    format!("<tspan {style}>{text}</tspan>")
}

#[test]
fn the_picture_is_current() {
    let project = Project::new();
    project.write("life.rs", read(WRONG_LIFE));
    let output = project.judge(&["run", "life.rs", "--problem", "game-of-life", "--color", "always"]).stdout;
    let failure = output.split("\n\n").skip(1).take(2).collect::<Vec<_>>().join("\n\n");
    let lines = Vec::from_iter(["$ judge run life.rs --problem game-of-life", ""].into_iter().chain(failure.lines()));
    let mut picture = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='520' height='{}' font-family='monospace' font-size='14' fill='#e6edf3' xml:space='preserve'>\n\
         <rect width='100%' height='100%' rx='6' fill='#0d1117'/>\n",
        lines.len() * 19 + 22
    );
    for (row, line) in lines.iter().enumerate() {
        // Renderers differ on runs of ordinary spaces.
        let line = format!("0m{}", line.replace(' ', "\u{a0}"));
        let parts = line.split("\x1b[").filter_map(|part| part.split_once('m')).map(|(code, text)| styled(code, text));
        picture += &format!("<text x='14' y='{}'>{}</text>\n", row * 19 + 25, String::from_iter(parts));
    }
    picture += "</svg>\n";
    if std::env::var("INSTA_UPDATE").is_ok_and(|when| when == "always") {
        std::fs::write(checkout("docs/diff.svg"), &picture).unwrap();
    }
    assert_eq!(read("docs/diff.svg"), picture);
}
