use crate::harness::Project;

#[test]
fn registered_solutions_need_no_compiler() {
    let project = Project::new();
    let ran = crate::harness::Ran::of(project.command(&["run", "289", "130", "--reference"]).env("PATH", ""), "");
    ran.exits(0).says("union_find.rs").says("bit_parallel.rs");
}
