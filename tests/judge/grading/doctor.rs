//! `doctor`.

use crate::harness::{Project, Ran};

#[test]
fn it_proves_the_toolchain_and_shows_what_is_in_force() {
    let project = Project::new();
    let ran = project.judge(&["doctor"]);
    ran.exits(0).says("ok    rust        rustc 1.").says("ok    cache");
    assert_eq!(ran.stdout.contains("on: Landlock"), cfg!(target_os = "linux"));
    // With no toolchain, because each would build its runtime a second time.
    Ran::of(project.command(&["doctor", "--no-sandbox"]).env("PATH", ""), "").says("off, by --no-sandbox");
}

#[test]
fn only_rust_and_the_cache_are_essential() {
    let project = Project::new();
    project.write("file", "");
    let with = |name: &str| Ran::of(project.command(&["doctor"]).env(name, project.path("file")), "");
    let ran = with("PATH");
    assert_eq!(ran.exits(3).says("FAIL  rust").says("rustup").stdout.matches("FAIL").count(), 1);
    with("JUDGE_CACHE_DIR").exits(3).says("FAIL  cache").says("JUDGE_CACHE_DIR");
}
