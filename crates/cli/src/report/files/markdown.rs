//! Markdown: the table of results, then why each solution failed.

use super::account::{self, sandbox_warning, tally};
use crate::report::gradebook::table;
use judge_engine::saved::{Report, SolutionResult};
use judge_model::support::text::{printable, printable_line};

const CUT_SHORT: &str = "\nThe rest does not fit here; `--report markdown=PATH` writes all of it.\n\n";

/// It is cut between blocks or rows, so as to stay within `most_bytes`.
pub fn render(report: &Report, most_bytes: usize) -> String {
    let Some(room) = most_bytes.checked_sub(CUT_SHORT.len()) else { return String::new() };
    let mut blocks = vec![format!("## Judge: {}\n\n", tally(report))];
    blocks.extend(sandbox_warning(report).map(|warning| format!("**{warning}**\n\n")));
    blocks.extend(report.errors.iter().map(|error| format!("**Error**\n\n{}", fenced(error))));
    for (index, row) in table(report).iter().enumerate() {
        blocks.push(format!("| {} |\n", Vec::from_iter(row.iter().map(|cell| inline(&cell.text))).join(" | ")));
        blocks.extend((index == 0).then(|| "|---".repeat(row.len()) + "|\n"));
    }
    blocks.push("\n".into());
    let unmatched = (!report.unmatched.is_empty())
        .then(|| format!("### Files that match no problem\n\n{}", fenced(&report.unmatched.join("\n"))));
    let mut text = String::new();
    for block in blocks.into_iter().chain(report.results.iter().filter_map(details)).chain(unmatched) {
        if text.len() + block.len() > room {
            return text + CUT_SHORT;
        }
        text += &block;
    }
    text
}

fn details(result: &SolutionResult) -> Option<String> {
    (account::has_more_to_say(result) || result.growth.is_some()).then(|| {
        format!(
            "### {}: {}\n\n{}",
            inline(&account::title(result)),
            account::standing(result),
            fenced(&account::of_result(result, false))
        )
    })
}

/// The fence is longer than any run of backticks that could close it.
fn fenced(text: &str) -> String {
    let longest = text.split(|letter| letter != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("{fence}text\n{}\n{fence}\n\n", printable(text.trim_end()))
}

/// Text that makes no markup, no link and no new table cell.
fn inline(text: &str) -> String {
    let letters: Vec<char> = printable_line(text).chars().collect();
    let is_in_word = |at: usize| {
        at > 0 && [at - 1, at + 1].iter().all(|&at| letters.get(at).is_some_and(|side| side.is_alphanumeric()))
    };
    let escaped = |(at, &letter): (usize, &char)| match letter {
        '<' => "&lt;".into(),
        '>' => "&gt;".into(),
        '&' => "&amp;".into(),
        '_' if is_in_word(at) => letter.into(),
        '\\' | '`' | '*' | '_' | '[' | ']' | '|' | '~' | '$' | '#' | '@' | ':' => format!("\\{letter}"),
        _ => letter.into(),
    };
    letters.iter().enumerate().map(escaped).collect::<String>().replace("www.", r"www\.")
}
