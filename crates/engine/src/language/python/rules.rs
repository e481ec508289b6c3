//! Rules files in Python. `driver/judge_rules.py` runs one, as the `RulesPlan` in `rules_plan.json` tells it to.

use super::{DRIVER, INTERPRETER, Python, RESERVED, defined_names, fix_hash_seed, outline, script};
use crate::language::common::{self, BuildInputs, BuildJob, Script};
use crate::language::{Built, CompileError, RULES, RulesLanguage, Tools};
use crate::process::{Program, ToolFailure};
use anyhow::Result;
use heck::ToSnakeCase;
use judge_model::driver::plan::records;
use judge_model::problem::{Name, Param, Shape, Signature, Source};
use judge_model::value::{Record, Type};
use serde::Serialize;
use std::path::Path;

/// The first is the one to run. They also import files of the solutions' driver.
const RULES_DRIVER: &[(&str, &str)] = &[
    ("judge_rules_main.py", include_str!("driver/judge_rules_main.py")),
    ("judge_rules.py", include_str!("driver/judge_rules.py")),
    ("judge_rules_lint.py", include_str!("driver/judge_rules_lint.py")),
    ("judge_rules_plan.py", include_str!("driver/judge_rules_plan.py")),
    ("judge_rules_values.py", include_str!("driver/judge_rules_values.py")),
    ("judge_helpers.py", include_str!("driver/judge_helpers.py")),
    ("judge_draws.py", include_str!("driver/judge_draws.py")),
    ("judge_random.py", include_str!("driver/judge_random.py")),
];

impl RulesLanguage for Python {
    fn defined_rules(&self, text: &str) -> Vec<&'static str> {
        let mut rules = RULES.to_vec();
        if let Some(globals) = outline::global_names(text) {
            rules.retain(|rule| globals.iter().any(|name| name == rule));
        }
        rules
    }

    fn looks_like_solution(&self, text: &str) -> bool {
        defined_names(text).contains(&"Solution")
    }

    fn build_rules(&self, tools: &Tools, signature: &Signature, source: &Source) -> Result<Built> {
        let interpreter = INTERPRETER.find(tools)?;
        let driver = whole_driver();
        let mut script = Script { driver: &driver, ..script(tools, signature, source, &interpreter) };
        fix_hash_seed(&mut script.program);
        script.program.survives_errors = true;
        let plan = RulesPlan::new(signature, self.defined_rules(&source.text));
        common::build(tools, source, &RulesJob { script, plan })
    }

    fn rules_driver_text(&self) -> String {
        whole_driver().into_iter().map(|(_, text)| text).collect()
    }
}

fn whole_driver() -> Vec<(&'static str, &'static str)> {
    [RULES_DRIVER, DRIVER].concat()
}

/// It is built as a solution is, but has a plan of its own and no entry.
struct RulesJob<'a> {
    script: Script<'a>,
    plan: RulesPlan<'a>,
}

impl BuildJob for RulesJob<'_> {
    type Libraries = ();

    fn inputs(&self) -> BuildInputs {
        let mut inputs = self.script.inputs();
        inputs.add_file("rules_plan.json", &serde_json::to_string(&self.plan).expect("a plan is plain data"));
        inputs
    }

    fn libraries(&self) -> Result<()> {
        Ok(())
    }

    fn compile(&self, folder: &Path, libraries: &()) -> Result<Result<(), ToolFailure>> {
        self.script.compile(folder, libraries)
    }

    fn diagnose(&self, folder: &Path, libraries: &(), output: String) -> Result<CompileError> {
        self.script.diagnose(folder, libraries, output)
    }

    fn worker(&self, folder: &Path) -> Program {
        self.script.worker(folder)
    }
}

/// `driver/judge_rules_plan.py` says what each field means.
#[derive(Default, Serialize)]
struct RulesPlan<'a> {
    defined: Vec<&'static str>,
    records: Vec<Record>,
    params: Vec<Parameter<'a>>,
    answer: Type,
    after: Option<Vec<Parameter<'a>>>,
    calls: Option<Vec<Method<'a>>>,
    questions: Vec<Method<'a>>,
}

#[derive(Serialize)]
struct Parameter<'a> {
    name: &'a Name,
    snake_name: String,
    #[serde(rename = "type")]
    kind: &'a Type,
}

#[derive(Serialize)]
struct Method<'a> {
    name: &'a Name,
    snake_name: String,
    params: Vec<Parameter<'a>>,
    returns: &'a Type,
}

impl<'a> RulesPlan<'a> {
    fn new(signature: &'a Signature, defined: Vec<&'static str>) -> Self {
        let mut plan = Self { defined, records: records(signature), ..Self::default() };
        match signature.shape() {
            Shape::Arguments { params, answer } => {
                plan.params = parameters(params);
                plan.answer = answer.clone();
                if signature.function().is_some_and(|function| function.check_after) {
                    plan.after = Some(parameters(params));
                }
            }
            Shape::Calls(class) => {
                let mut calls = vec![Method::new(&class.name, &class.constructor, &Type::Void)];
                for method in &class.methods {
                    calls.push(Method::new(&method.name, &method.params, &method.returns));
                }
                plan.calls = Some(calls);
                plan.answer = class.random_type().cloned().unwrap_or_default().array();
            }
        }
        for method in signature.oracle().iter().flat_map(|oracle| &oracle.methods) {
            plan.questions.push(Method::new(&method.name, &method.params, &method.returns));
        }
        plan
    }
}

impl<'a> Method<'a> {
    fn new(name: &'a Name, params: &'a [Param], returns: &'a Type) -> Self {
        Self { name, snake_name: snake_name(name), params: parameters(params), returns }
    }
}

fn parameters(params: &[Param]) -> Vec<Parameter<'_>> {
    let mut parameters = Vec::new();
    for param in params {
        parameters.push(Parameter { name: &param.name, snake_name: snake_name(&param.name), kind: param.written_as() });
    }
    parameters
}

fn snake_name(name: &str) -> String {
    RESERVED.identifier(&name.to_snake_case())
}
