//! Builds the files in `driver/` into a jar, once for each JDK, and runs the compiler that is in it.

use super::jdk::{self, Jdk};
use crate::cache::fingerprint;
use crate::language::Tools;
use crate::language::common::{BuildInputs, cached_folder};
use crate::process::ToolFailure;
use anyhow::Result;
use include_dir::{Dir, File, include_dir};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

static SOURCES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/language/java/driver");

pub const JAR: &str = "driver.jar";
/// The worker opens its pipes by their numbers, and reads its thread's clock.
const MANIFEST: &str = "Main-Class: offlinejudge.Main
Add-Opens: java.base/java.io
Add-Exports: java.management/sun.management
";

/// The classes of the compiler, loaded and verified already, which halves the time of a build.
const ARCHIVE: &str = "compiler.jsa";

/// A build is too short to repay an optimising compiler. The stack is for very long expressions.
const COMPILER_FLAGS: [&str; 5] =
    ["-XX:TieredStopAtLevel=1", "-Xms64m", "-Xmx1g", "-Xss64m", "-XX:+ExitOnOutOfMemoryError"];

/// Processor time. Real solutions need about one.
pub const COMPILE_SECONDS: u64 = 30;
const SETUP_SECONDS: u64 = 120;

pub struct Driver {
    /// The cache entries that hold the jar and the archive.
    folders: [PathBuf; 2],
}

fn source_files<'a>(folder: &'a Dir) -> Vec<&'a File<'a>> {
    folder.files().chain(folder.dirs().flat_map(source_files)).collect()
}

impl Driver {
    pub fn inputs(jdk: &Jdk) -> BuildInputs {
        let mut inputs = BuildInputs::new(&jdk.toolchain);
        for file in source_files(&SOURCES) {
            inputs.add_file(&file.path().to_string_lossy(), file.contents_utf8().unwrap_or_default());
        }
        inputs.add_file("manifest", MANIFEST);
        inputs.add_flags(&COMPILER_FLAGS.join(" "));
        inputs
    }

    /// The archive gets the classes that the compiler needs to build `sample`.
    pub fn build(tools: &Tools, jdk: &Jdk, sample: &BuildInputs) -> Result<Self> {
        let cache = &tools.cache;
        let inputs = Self::inputs(jdk);
        let with_jar = cached_folder(cache, &inputs.key(), &|folder| {
            inputs.write_files(cache, folder)?;
            make_jar(tools, jdk, folder)
        })?;

        // An archive serves only a jar with the same path and age, so it is made once the jar is in its place.
        let mut archive_inputs = BuildInputs::new(&jdk.toolchain);
        archive_inputs.add_library(sample);
        archive_inputs.add_flags(&fingerprint(&with_jar.join(JAR)));
        let with_archive = cached_folder(cache, &archive_inputs.key(), &|folder| {
            sample.write_files(cache, folder)?;
            let flag = format!("-XX:ArchiveClassesAtExit={ARCHIVE}");
            // Some JDKs can make none. Their builds only take longer.
            if run_compiler(tools, jdk, flag.into(), folder, std::slice::from_ref(&with_jar))?.is_err() {
                _ = fs::remove_file(folder.join(ARCHIVE));
            }
            Ok(())
        })?;
        Ok(Self { folders: [with_jar, with_archive] })
    }

    pub fn jar(&self) -> PathBuf {
        self.folders[0].join(JAR)
    }

    /// Builds the solution in `folder`.
    pub fn compile(&self, tools: &Tools, jdk: &Jdk, folder: &Path) -> Result<Result<(), ToolFailure>> {
        let mut flag = OsString::from("-XX:SharedArchiveFile=");
        flag.push(self.folders[1].join(ARCHIVE));
        if !self.folders[1].join(ARCHIVE).exists() {
            flag = "-Xshare:auto".into();
        }
        run_compiler(tools, jdk, flag, folder, &self.folders)
    }
}

/// The jar is in the first of `libraries`.
fn run_compiler(
    tools: &Tools,
    jdk: &Jdk,
    archive_flag: OsString,
    folder: &Path,
    libraries: &[PathBuf],
) -> Result<Result<(), ToolFailure>> {
    let mut arguments: Vec<OsString> = jdk::FLAGS.iter().chain(&COMPILER_FLAGS).map(Into::into).collect();
    arguments.extend([archive_flag, "-jar".into(), libraries[0].join(JAR).into(), "compile".into()]);
    jdk.run(tools, "java", arguments, folder, libraries, COMPILE_SECONDS)
}

fn make_jar(tools: &Tools, jdk: &Jdk, folder: &Path) -> Result<()> {
    let run = |program: &str, own_arguments: Vec<OsString>| {
        let jvm_flags = jdk::FLAGS.iter().chain(&COMPILER_FLAGS).map(|flag| format!("-J{flag}").into());
        let arguments = jvm_flags.chain(own_arguments).collect();
        jdk.run(tools, program, arguments, folder, &[], SETUP_SECONDS)?.map_err(|why| jdk.toolchain.broken(why))
    };
    let words = |text: &str| Vec::from_iter(text.split(' ').map(OsString::from));

    let mut arguments = words("-proc:none -nowarn -d classes");
    arguments.extend(source_files(&SOURCES).iter().map(|file| file.path().into()));
    run("javac", arguments)?;
    run("jar", words(&format!("--create --no-compress --file {JAR} --manifest manifest -C classes .")))?;
    // The cache reads every file of an entry each time that it is used.
    for spent in ["classes", "offlinejudge"] {
        _ = fs::remove_dir_all(folder.join(spent));
    }
    Ok(())
}
