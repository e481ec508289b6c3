//! The files in `schema/` follow from the types that read those files. With `INSTA_UPDATE=always` this rewrites them.

use crate::assignment::AssignmentFile;
use crate::problem::file::{CasesFile, ProblemFile};
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;

fn check_schema<T: JsonSchema>(name: &str) {
    // Draft 7 is the newest that most editors fully know.
    let mut schema = SchemaSettings::draft07().into_generator().into_root_schema_for::<T>();
    // These tell an editor not to flag what the judge reads gladly.
    schema.insert("allowComments".into(), true.into());
    schema.insert("allowTrailingCommas".into(), true.into());
    let text = serde_json::to_string_pretty(&schema).unwrap() + "\n";

    let path = format!("{}/../../schema/{name}.schema.json", env!("CARGO_MANIFEST_DIR"));
    if std::env::var("INSTA_UPDATE").is_ok_and(|update| update == "always") {
        std::fs::write(&path, &text).unwrap();
    }
    let is_current = std::fs::read_to_string(&path).unwrap() == text;
    assert!(is_current, "{path} is out of date; run the tests with INSTA_UPDATE=always");
}

#[test]
fn the_schemas_describe_the_files_that_the_judge_reads() {
    check_schema::<ProblemFile>("problem");
    check_schema::<CasesFile>("cases");
    check_schema::<AssignmentFile>("assignment");
}
