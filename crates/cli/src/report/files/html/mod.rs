//! One page for the teacher. It has no script and loads nothing, and every text goes through `escaped`.

mod failures;
mod spread;

use crate::report::describe;
use crate::report::gradebook::{Gradebook, Row};
use judge_engine::judging::Verdict;
use judge_engine::saved::{Report, SolutionResult};
use judge_model::support::text::printable;

pub fn escaped(text: &str) -> String {
    quick_xml::escape::partial_escape(printable(text)).into_owned()
}

pub fn render(report: &Report, gradebook: &Gradebook) -> String {
    let title = escaped(gradebook.title());
    let style = include_str!("page.css");
    let sections =
        [warnings(report), spread::render(gradebook), failures::render(gradebook), class_table(gradebook)].concat();
    format!(
        r#"<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<h1>{title}</h1>
{sections}</body>
</html>
"#
    )
}

fn warnings(report: &Report) -> String {
    let mut lines: Vec<String> = describe::sandbox_warning(report).map(String::from).into_iter().collect();
    lines.extend(report.errors.iter().map(|error| format!("error: {error}")));
    let strays = report.passed_over.iter().filter(|file| file.submission.is_none());
    lines.extend(strays.map(|file| file.sentence() + "."));
    lines.iter().map(|line| format!("<p class=\"warning\">{}</p>\n", escaped(line))).collect()
}

fn class_table(gradebook: &Gradebook) -> String {
    let mut html = String::from("<h2>The class</h2>\n<table class=\"class\">\n<thead><tr><th>Student</th>");
    for problem in &gradebook.class.problems {
        let points = gradebook.class.points(problem);
        html += &format!("<th class=\"number\">{}<small>of {points}</small></th>", escaped(problem));
    }
    html += &format!("<th class=\"number\">Total<small>of {}</small></th>", gradebook.max_total());
    html += "<th>Notes</th></tr></thead>\n<tbody>\n";
    for row in &gradebook.rows {
        html += &table_row(gradebook, row);
    }
    html + "</tbody>\n</table>\n"
}

fn table_row(gradebook: &Gradebook, row: &Row) -> String {
    let late = if row.is_late() { " <span class=\"late\">late</span>" } else { "" };
    let scores: String = row.results.iter().map(|result| score_cell(*result)).collect();
    let total = gradebook.total(row).map_or("–".into(), |total| total.to_string());
    let notes: String = gradebook.notes_for_teacher(row).iter().map(|it| format!("<p>{}</p>", escaped(it))).collect();
    format!(
        "<tr><th scope=\"row\"><bdi>{}</bdi>{late}</th>{scores}<td class=\"number total\">{total}</td>\
         <td class=\"notes\">{notes}</td></tr>\n",
        escaped(row.submission)
    )
}

fn score_cell(result: Option<&SolutionResult>) -> String {
    let Some(result) = result else { return "<td class=\"number\">–<small>not judged</small></td>".into() };
    let score = describe::score(result);
    match result.verdict {
        Verdict::Accepted => format!("<td class=\"number good\">{score}</td>"),
        verdict => format!("<td class=\"number bad\">{score}<small>{verdict}</small></td>"),
    }
}

/// A bar that is `part` of `whole` long.
fn bar(part: usize, whole: usize) -> String {
    format!("<span class=\"bar\"><span style=\"width:{}%\"></span></span>", 100 * part / whole.max(1))
}
