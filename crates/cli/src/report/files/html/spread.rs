//! How the marks are spread.

use crate::report::describe::hundredths;
use crate::report::gradebook::Gradebook;

/// Full marks have one more column, which is their own.
const BANDS: usize = 10;

pub fn render(gradebook: &Gradebook) -> String {
    let rows = &gradebook.rows;
    let handed_in = || rows.iter().filter(|row| row.has_handed_in());
    let mut totals: Vec<f64> = handed_in().filter_map(|row| gradebook.total(row)).collect();
    totals.sort_by(f64::total_cmp);
    let most = gradebook.max_total();

    let mut figures = vec![
        ("students", rows.len() as f64),
        ("handed in", handed_in().count() as f64),
        ("late", rows.iter().filter(|row| row.is_late()).count() as f64),
    ];
    if !totals.is_empty() {
        figures.push(("mean", totals.iter().sum::<f64>() / totals.len() as f64));
        figures.push(("median", totals[(totals.len() - 1) / 2].midpoint(totals[totals.len() / 2])));
    }
    figures.push(("points possible", most));
    let figure = |(name, value): &(&str, f64)| format!("<div><dt>{name}</dt><dd>{}</dd></div>", hundredths(*value));
    format!(
        "<dl class=\"figures\">{}</dl>\n<h2>How the marks are spread</h2>\n\
         <p class=\"faint\">Students who handed in work, by their share of the points.</p>\n{}",
        figures.iter().map(figure).collect::<String>(),
        histogram(&totals, most)
    )
}

fn histogram(totals: &[f64], most: f64) -> String {
    let mut counts = [0; BANDS + 1];
    for total in totals {
        // Rounding keeps a mark that is exactly on a boundary from falling below it.
        let band = (total * BANDS as f64 / most * 1e6).round() / 1e6;
        counts[(band as usize).min(BANDS)] += 1;
    }
    let tallest = counts.into_iter().max().unwrap_or(0).max(1);
    let mut html = String::from("<ol class=\"histogram\">\n");
    for (band, count) in counts.into_iter().enumerate() {
        let from = band * 100 / BANDS;
        let label = if band == BANDS { "100%".into() } else { format!("{from}–{}%", from + 100 / BANDS - 1) };
        let height = 140 * count / tallest;
        html += &format!("<li><b>{count}</b><span style=\"height:{height}px\"></span><small>{label}</small></li>\n");
    }
    html + "</ol>\n"
}
