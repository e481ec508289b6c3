//! The README of a handout: what to do, and each problem's statement.

use super::{Spoilers, statement};
use crate::report::files::markdown::{escaped, fenced};
use crate::report::human::without_colour;
use judge_engine::course::{Assignment, Handout};
use judge_model::support::text::counted;

const WIDTH: usize = 100;

pub fn handout_page(assignment: &Assignment, handout: &Handout) -> String {
    let first = &assignment.problems[0].problem.id;
    let mut text = format!(
        "# {}

Write each solution in its file under `solutions/`, and hand in those files. Run these commands in this folder:

```sh
judge show {first}   # the statement
judge run {first}    # your solution, on the cases in problems/
judge watch {first}  # the same, whenever you save
```

Your mark also depends on cases that are not here, so test your solution on inputs of your own.

",
        escaped(&assignment.title)
    );
    text += &match &assignment.languages {
        Some(languages) => {
            let names: Vec<&str> = languages.iter().map(|language| language.name()).collect();
            format!("The languages that are allowed: {}.\n\n", names.join(", "))
        }
        None => format!("For a starter in another language, run `judge new {first} --lang python`, for example.\n\n"),
    };
    if let Some(due) = assignment.due {
        text += &format!("It is due at {due}.\n\n");
    }
    for (assigned, handed_out) in assignment.problems.iter().zip(&handout.problems) {
        let problem = &handed_out.problem;
        text += &format!("## {}: {} points\n\n", escaped(&problem.title), assigned.points);
        let examples = &handed_out.cases[..problem.examples().count()];
        text += &fenced(&without_colour(&statement(problem, examples, Spoilers::Shown, WIDTH)));
        text += &format!("`problems/{}.json` holds {}.", problem.id, counted(handed_out.cases.len(), "case"));
        if assigned.require_goal && (problem.goal.time.is_some() || problem.goal.space.is_some()) {
            text += " The goal counts towards your mark.";
        }
        text += "\n\n";
    }
    text.trim_end().to_owned() + "\n"
}
