//! Archives that are damaged, too large or hostile.

use super::{DOUBLE, course, twice, zip_of};
use std::io::Cursor;
use zip::write::SimpleFileOptions;

/// Changes the size that the list at the end of a zip declares for each file.
fn with_declared_size(mut zip: Vec<u8>, size: u32) -> Vec<u8> {
    for start in Vec::from_iter(memchr::memmem::find_iter(&zip, b"PK\x01\x02")) {
        zip[start + 24..start + 28].copy_from_slice(&size.to_le_bytes());
    }
    zip
}

#[test]
fn a_bad_archive_costs_only_its_owner_a_note() {
    let (project, right) = (course(), twice(DOUBLE));
    let mut with_link = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let reference = project.path("solutions/add_up/reference.rs");
    with_link.add_symlink("twice.rs", reference.to_str().unwrap(), SimpleFileOptions::default()).unwrap();
    let outside = project.path("outside.rs").display().to_string();
    let nested = |depth| (0..depth).fold(zip_of(&[("a.rs", &right)]), |inner, _| zip_of(&[("inner.zip", inner)]));
    let two_files = zip_of(&[("a.rs", &right), ("b.rs", &right)]);

    let archives = [
        (nested(2), "30", ""),
        (zip_of(&[("src\\twice.rs", &right), ("node_modules/twice.rs", &twice("0"))]), "30", ""),
        (nested(20), "0", "only 20 archives of one student are opened"),
        (b"not a zip".to_vec(), "0", "it is damaged, or is no zip archive"),
        (with_link.finish().unwrap().into_inner(), "0", "it is a link"),
        (zip_of(&[("a.rs", &right), (&format!("../../../../../../../..{outside}"), &right)]), "30", "leads out of it"),
        (zip_of(&[(&outside, &right)]), "0", "leads out of it"),
        (zip_of(&[("a.rs", &right), ("a.rs/b.rs", &right)]), "30", "its name is taken twice"),
        (zip_of(&[("a/".repeat(40) + "a.rs", &right)]), "0", "over 30 folders deep"),
        (with_declared_size(two_files.clone(), 10), "0", "a.rs is passed over: it is damaged"),
        (with_declared_size(two_files.clone(), 60 << 20), "0", "it unpacks to over 100 MB"),
        (with_declared_size(two_files, 2 << 30), "0", "it unpacks to over the limit of 100 MB"),
    ];
    for (id, (bytes, ..)) in (10..).zip(&archives) {
        project.write(&format!("canvas/a_{id}_1_work.zip"), bytes);
    }
    std::fs::create_dir(project.path("temporary")).unwrap();
    let mut command = project.command(&["grade", "--assignment", "twice.json", "canvas", "--report", "csv=grades.csv"]);
    crate::harness::Ran::of(command.env("TMPDIR", project.path("temporary")), "").exits(1);

    assert_eq!(project.columns("total"), archives.each_ref().map(|(_, mark, _)| *mark));
    for (id, (.., note)) in (10..).zip(archives) {
        project.notes(&id.to_string(), note);
    }
    assert!(!project.path("outside.rs").exists());
    assert_eq!(project.path("temporary").read_dir().unwrap().count(), 0);
}

#[test]
fn a_fault_in_the_exports_own_zip_is_its_owners_too() {
    let (project, right) = (course(), twice(DOUBLE));
    let path = |id: usize, name: &str| format!("hw/A_{id}_assignsubmission_file/{name}");
    let mut files = vec![(path(1, "twice.rs"), &*right), (path(2, "twice.rs"), &right)];
    files.extend((0..5001).map(|number| (path(3, &format!("{number}.txt")), "")));
    let mut export = zip_of(&files);
    let first_text = memchr::memmem::find(&export, b"twice.rs").unwrap() + 12;
    export[first_text] ^= 0xff;

    project.write("export.zip", &export).grade("--assignment twice.json export.zip").exits(1);
    assert_eq!(project.columns("id total"), ["1|0", "2|30", "3|0"]);
    project.notes("1", "A (1)/twice.rs is passed over: it is damaged");
    project.notes("3", "it holds over 5000 files");

    project.write("export.zip", &export[..1000]);
    project.grade("--assignment twice.json export.zip").exits(2).says("cannot open export.zip: it is damaged");
}
