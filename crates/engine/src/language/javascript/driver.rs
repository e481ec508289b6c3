//! The files of `driver/`, and the names that it gives to classes.

use super::imports::import_table;
use judge_model::driver::plan::{CallPlan, NodeClass};
use judge_model::problem::Source;
use judge_model::value::Type;

const SCRIPTS: [(&str, &str); 18] = [
    ("serve.cjs", include_str!("driver/serve.cjs")),
    ("case.cjs", include_str!("driver/case.cjs")),
    ("channel.cjs", include_str!("driver/channel.cjs")),
    ("errors.cjs", include_str!("driver/errors.cjs")),
    ("meter.cjs", include_str!("driver/meter.cjs")),
    ("plan.cjs", include_str!("driver/plan.cjs")),
    ("solution.cjs", include_str!("driver/solution.cjs")),
    ("surroundings.cjs", include_str!("driver/surroundings.cjs")),
    ("values.cjs", include_str!("driver/values.cjs")),
    // A worker loads these if the problem or the solution may need them.
    ("long_queues.cjs", include_str!("driver/long_queues.cjs")),
    ("module_syntax.cjs", include_str!("driver/module_syntax.cjs")),
    ("neighbours.cjs", include_str!("driver/neighbours.cjs")),
    ("older_queues.cjs", include_str!("driver/older_queues.cjs")),
    ("oracle.cjs", include_str!("driver/oracle.cjs")),
    ("structures.cjs", include_str!("driver/structures.cjs")),
    // Only a worker that counts steps loads these.
    ("counting.cjs", include_str!("driver/counting.cjs")),
    ("builtins.cjs", include_str!("driver/builtins.cjs")),
    ("rewrite.cjs", include_str!("driver/rewrite.cjs")),
];

/// The driver of one solution.
pub struct Driver {
    imports: String,
}

impl Driver {
    /// `endings` are those that an import may leave out.
    pub fn new(source: &Source, endings: &[&str]) -> Self {
        Self { imports: import_table(source, endings) }
    }

    /// The name and text of each. The first is the one to run.
    pub fn files(&self) -> Vec<(&str, &str)> {
        [&SCRIPTS[..], &[("imports.json", &self.imports)]].concat()
    }
}

/// LeetCode says `_Node`, because a browser has a class `Node`.
pub fn node_class_name(class: &NodeClass) -> &'static str {
    if class.name == "Node" { "_Node" } else { class.name }
}

/// The names under which a solution may have its own classes for the problem's nodes.
pub fn node_class_names(plan: &CallPlan) -> Vec<String> {
    let mut names: Vec<String> = plan.node_types.iter().map(Type::to_string).collect();
    if plan.node_class.as_ref().is_some_and(|class| class.name == "Node") {
        names.extend(["_Node".into(), "Node".into()]);
    }
    names
}
