//! Many questions at once, and the large workspace that they make.

use super::{json_in, list_question, python, widest_gap};
use crate::harness::Project;
use serde_json::{Value, json};

fn question(slug: &str) -> Value {
    list_question(slug, "solve", "integer", "Count.", "3", &[])
}

fn with(mut reply: Value, key: &str, value: Value) -> String {
    reply["data"]["question"][key] = value;
    reply.to_string()
}

#[test]
fn a_folder_imports_what_it_can_and_accounts_for_the_rest() {
    let project = Project::new();
    let paid = with(question("paid"), "content", Value::Null).replace(r#""isPaidOnly":false"#, r#""isPaidOnly":true"#);
    project
        .write("saved/gap.json", widest_gap(&["Some item is positive."]).to_string())
        .write("saved/more/lines.jsonl", format!("{}\n{}\n{}\n", question("one"), question("one"), question("two-sum")))
        .write("saved/sql.json", with(question("salaries"), "categoryTitle", json!("Database")))
        .write("saved/paid.json", paid)
        .write("saved/package.json", "{}")
        .write("saved/out.json", question("../out").to_string())
        .write("saved/cut.json", "{\"data\":");
    let ran = project.judge(&["import", "saved"]);
    ran.exits(2).says("saved/cut.json: it is not JSON").says("saved/out.json").says("cannot be an id");
    insta::assert_snapshot!(ran.stdout);
    let mut written: Vec<_> =
        project.path("problems").read_dir().unwrap().map(|file| file.unwrap().file_name()).collect();
    written.sort();
    assert_eq!(written, ["one.json", "widest-gap.json"]);
    project.judge(&["import", "saved/more"]).exits(0).says("wrote 0 problems").says("2 here already");
}

#[test]
fn each_question_gets_its_own_solution_from_a_repository() {
    let (project, repository) = (Project::new(), Project::new());
    for (slug, number) in [("count-up", "9001"), ("count-up-ii", "9002"), ("unsolved", "9003")] {
        project.write(&format!("saved/{slug}.json"), with(question(slug), "questionFrontendId", json!(number)));
    }
    repository
        .write("9001.Count Up/Solution.java", "class Solution { int solve(int[] nums) { return 3; } }")
        .write("9001.Count Up/Solution.py", format!("from three import THREE\n{}", python("solve", "return THREE")))
        .write("9001.Count Up/three.py", "THREE = 3\n")
        .write("9002.Count Up II/Solution.js", "var solve = function(nums) { return 3; };")
        .write("9004.Another/Solution.py", python("solve", "return 0"));
    let folder = repository.path("");
    project.judge(&["import", "saved", "--reference", folder.to_str().unwrap()]).exits(0).says("2 with a reference");
    let reference = |id: &str| json_in(&project, &format!("problems/{id}.json"))["reference"].clone();
    assert_eq!(reference("count-up"), "references/count_up/Solution.py");
    assert_eq!(project.read("references/count_up/three.py"), "THREE = 3\n");
    assert_eq!(reference("count-up-ii"), "references/count_up_ii/Solution.js");
    assert_eq!(reference("unsolved"), Value::Null);
}

#[test]
fn a_reference_that_solves_something_else_is_refused() {
    let project = Project::new();
    project
        .write("saved.json", widest_gap(&[]).to_string())
        .write("other.py", python("other", "pass"))
        .write("a.kt", "");
    for (file, complaint) in
        [("other.py", "does not define `widestGap`"), ("a.kt", "no language"), ("gone.py", "no file")]
    {
        project.judge(&["import", "saved.json", "--reference", file]).exits(2).says(complaint);
    }
    assert!(!project.path("problems").exists());
}

#[test]
fn a_large_workspace_sees_every_change_to_its_files() {
    let project = Project::new();
    let replies: Vec<String> = (0..70).map(|number| question(&format!("many-{number}")).to_string()).collect();
    project
        .write("saved.jsonl", replies.join("\n"))
        .judge(&["import", "saved.jsonl"])
        .exits(0)
        .says("wrote 70 problems");
    project.judge(&["show", "many-7"]).exits(0).says("1 <= nums.length <= 10^5");

    // The same size, so that only the time tells.
    let text = project.read("problems/many-7.json");
    project.write("problems/many-7.json", text.replace(r#""title": "many-7""#, r#""title": "zebras""#));
    project.write("problems/many-8.json", project.read("problems/many-8.json").replace("[3,1,2]}", "true}"));
    std::fs::remove_file(project.path("problems/many-9.json")).unwrap();
    // At first the files are too new to be indexed.
    for _ in 0..2 {
        project.judge(&["list", "zebras"]).says("many-7").says("problems/many-8.json");
        project.judge(&["show", "many-9"]).exits(2).says("`judge import`");
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
}

#[test]
fn a_problem_whose_name_starts_like_a_licence_is_a_problem() {
    let project = Project::new();
    project.write("saved.json", question("license-plates").to_string()).judge(&["import", "saved.json"]).exits(0);
    project.write("problems/LICENSE.json", "{}").judge(&["show", "license-plates"]).exits(0).never_says("LICENSE");
}
