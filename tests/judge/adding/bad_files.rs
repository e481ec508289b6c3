//! A bad problem file is named with the place of its fault, and stops nothing else.

use crate::harness::Project;

const SOUND: &str = r#"{
  "id": "it",
  "function": {"name": "solve", "params": [{"name": "given", "type": "integer"}], "returns": "integer"},
  "cases": [
    {"name": "mine", "input": {"given": 1}, "expected": 1}
  ]
}"#;

fn run(text: impl AsRef<[u8]>) -> crate::harness::Ran {
    let project = Project::new();
    project.write("it.rs", "impl Solution { fn solve(given: i32) -> i32 { given } }");
    project.write("problems/it.json", text).judge(&["run", "it.rs", "--problem", "it"])
}

#[test]
fn a_bad_value_names_its_file_line_case_and_place() {
    for (kind, input, complaint) in [
        (r#""TreeNode""#, r#"{"given": [8,null,null,6]}"#, "given[3]: 6 has no parent"),
        (r#""character[][]""#, r#"{"given": [["XO"]]}"#, "given[0][0]: expected one character"),
        (r#""character[][]""#, r#"{"given": [[1,0]]}"#, "given[0][0]: expected one character"),
        (r#""integer[]""#, r#"{"given": [3,08]}"#, "invalid number"),
        (r#""integer""#, "{}", "`given` is missing"),
        (r#""integer""#, "[]", "expected 1 argument"),
        (r#""integer""#, r#"{"givn": 1}"#, "did you mean `given`?"),
        (r#""integer""#, r#"{"given": 1, "given": 2}"#, "given twice"),
        (r#""integer""#, r#"{"given": 2147483648}"#, "given: expected an integer"),
        (r#""integer[][]", "board": true"#, r#"{"given": [[1,2],[3]]}"#, "given[1]: this row has length 1"),
    ] {
        let text =
            SOUND.replace(r#""type": "integer""#, &format!(r#""type": {kind}"#)).replace(r#"{"given": 1}"#, input);
        run(text).exits(2).says("problems/it.json:5:").says(r#"case "mine""#).says(complaint);
    }
}

#[test]
fn a_bad_key_or_type_gets_a_suggestion() {
    let too_deep = format!(r#""integer{}"}}]"#, "[]".repeat(9));
    let deep_value = "[".repeat(100_000) + &"]".repeat(100_000);
    for (right, wrong, complaint) in [
        (r#""expected""#, r#""expectd""#, "did you mean `expected`?"),
        (r#""integer"}]"#, r#""intger"}]"#, "did you mean `integer`?"),
        (r#""integer"}]"#, &too_deep, "8 deep at most"),
        (r#"{"given": 1}"#, &deep_value, "given: expected an integer"),
        (r#""solve""#, r#""solve(); evil""#, "cannot be a name"),
        (r#""it""#, "'it'", "plain double quotes"),
        (r#""id""#, r#""format": 2, "novel": 1, "id""#, "update the judge"),
        ("  ]\n}", "", "ends too soon"),
        (r#"{"given": 1}"#, r#"{"given": NaN}"#, "JSON has no NaN"),
        (r#""id""#, r#""number": 1.0, "id""#, "a whole number with no point"),
        (SOUND, "```json\n{}\n```", "Markdown fence"),
        (SOUND, "", "the file is empty"),
    ] {
        run(SOUND.replace(right, wrong)).exits(2).says("problems/it.json").says(complaint);
    }
}

#[test]
fn files_are_read_as_people_save_them() {
    let commented = format!("\u{feff}// mine\n{}", SOUND.replace("1}\n", "1,}, /* more */\n")).replace('\n', "\r\n");
    run(&commented).exits(0);
    run(commented.replace("\r\n", "\r")).exits(0);
    for unit in [u16::to_le_bytes, u16::to_be_bytes] {
        run(Vec::from_iter(commented.encode_utf16().flat_map(unit))).exits(0);
    }
    run(b"{\n\"title\": \"caf\xe9\"}").exits(2).says("it.json:2").says("save the file as UTF-8");
}

#[test]
fn a_broken_or_oversized_file_stops_only_its_own_problem() {
    let project = Project::new();
    project.write("problems/it.json", "{").write("problems/huge.json", "");
    std::fs::File::create(project.path("problems/huge.json")).unwrap().set_len((64 << 20) + 1).unwrap();
    project.judge(&["run", "289", "--reference"]).exits(0).says("problems/it.json").says("limit of 64 MB");
    project.judge(&["run", "game-of-lief"]).exits(2).says("did you mean `game-of-life`?");
}
