//! Precompiles the standard headers and the files in `runtime/`, once for each compiler.

use super::toolchain::{is_clang, run_compiler, split_flags};
use crate::language::Tools;
use crate::language::common::{BuildInputs, Toolchain, cached_folder, read_json, write_json};
use crate::process::ToolFailure;
use anyhow::Result;
use serde::{Deserialize, Serialize};
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

const SOURCES: [(&str, &str); 10] = [
    ("prelude.hpp", include_str!("runtime/prelude.hpp")),
    ("call.hpp", include_str!("runtime/call.hpp")),
    ("structures.hpp", include_str!("runtime/structures.hpp")),
    ("worker.hpp", include_str!("runtime/worker.hpp")),
    ("runtime.cpp", include_str!("runtime/runtime.cpp")),
    ("values.cpp", include_str!("runtime/values.cpp")),
    ("table.cpp", include_str!("runtime/table.cpp")),
    ("serve.cpp", include_str!("runtime/serve.cpp")),
    ("meter.cpp", include_str!("runtime/meter.cpp")),
    ("crashes.cpp", include_str!("runtime/crashes.cpp")),
];

/// For a solution, and for the header that is precompiled for it. Without the library's assertions, an index within a
/// vector's capacity would pass. On AArch64, `char` and rounding must be told to behave as on LeetCode's x86-64.
const SOLUTION_FLAGS: &str = "-O2 -g1 -w -pthread -fsanitize=address,undefined -fno-sanitize-recover=all \
    -fsigned-char -ffp-contract=off \
    -fno-optimize-sibling-calls -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";

/// The runtime is trusted, and reads values faster without the sanitizers.
const RUNTIME_FLAGS: &str = "-std=gnu++17 -O2 -fsigned-char -fPIE -c -o runtime.o";

/// Newest first, in the spellings that the most compilers know.
const STANDARDS: [&str; 4] = ["-std=gnu++2c", "-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17"];

/// The flags in which GCC and Clang differ.
struct CompilerFlags {
    header: &'static str,
    solution: &'static str,
    /// The first that links is used.
    library_choices: &'static [&'static str],
}

const GCC: CompilerFlags = CompilerFlags {
    header: "",
    solution: "-fmax-errors=5",
    // Gold links in a third of the time, but is little used on other processors.
    library_choices: if cfg!(target_arch = "x86_64") { &["-fuse-ld=gold", ""] } else { &[""] },
};

const CLANG: CompilerFlags = CompilerFlags {
    header: "-fpch-instantiate-templates -Xclang -fno-pch-timestamp",
    solution: "-ferror-limit=5 -gdwarf-4",
    // Clang's sanitizer starts a process to find a line, which the sandbox refuses. GCC's libbacktrace needs none.
    library_choices: &["-Wl,-u,backtrace_pcinfo,-u,backtrace_create_state -lbacktrace", ""],
};

const SETUP_SECONDS: u64 = 120;
const CHOICES_FILE: &str = "choices.json";

/// How much of the standard library is precompiled.
#[derive(Clone, Copy, PartialEq)]
pub enum Headers {
    Usual,
    All,
}

impl Headers {
    fn flag(self) -> &'static str {
        match self {
            Self::Usual => "-DJUDGE_USUAL_HEADERS",
            Self::All => "",
        }
    }
}

pub struct Runtime {
    headers: Headers,
    sources: PathBuf,
    /// Holds `prelude.hpp.gch` and `runtime.o`.
    built: PathBuf,
    choices: Choices,
    is_clang: bool,
}

/// The flags that turned out to work with this compiler.
#[derive(Serialize, Deserialize)]
struct Choices {
    standard: String,
    libraries: String,
}

fn compiler_flags(compiler: &Toolchain) -> CompilerFlags {
    if is_clang(compiler) { CLANG } else { GCC }
}

fn source_inputs(compiler: &Toolchain) -> BuildInputs {
    let mut inputs = BuildInputs::new(compiler);
    for (name, text) in SOURCES {
        inputs.add_file(name, text);
    }
    inputs
}

impl Runtime {
    /// It includes the flags that `compile_flags` and `link_flags` give to a solution.
    pub fn inputs(compiler: &Toolchain, headers: Headers) -> BuildInputs {
        let own = compiler_flags(compiler);
        let mut inputs = BuildInputs::new(compiler);
        inputs.add_library(&source_inputs(compiler));
        for flags in [SOLUTION_FLAGS, RUNTIME_FLAGS, own.header, own.solution, headers.flag()] {
            inputs.add_flags(flags);
        }
        inputs.add_flags(&STANDARDS.join(" "));
        inputs.add_flags(&own.library_choices.join(" "));
        inputs
    }

    pub fn build(tools: &Tools, compiler: &Toolchain, headers: Headers) -> Result<Self> {
        let cache = &tools.cache;
        // The sources have an entry of their own, because Clang looks for them where they were compiled.
        let files = source_inputs(compiler);
        let sources = cached_folder(cache, &files.key(), &|folder| files.write_files(cache, folder))?;

        let mut inputs = Self::inputs(compiler, headers);
        inputs.add_flags(&sources.to_string_lossy());
        let built = cached_folder(cache, &inputs.key(), &|folder| {
            let setup = Setup { tools, compiler, headers, sources: &sources, folder };
            write_json(cache, &folder.join(CHOICES_FILE), &setup.precompile()?)
        })?;
        let choices = read_json(cache, &built.join(CHOICES_FILE))?;
        Ok(Self { headers, sources, built, choices, is_clang: is_clang(compiler) })
    }

    pub fn folders(&self) -> [PathBuf; 2] {
        [self.built.clone(), self.sources.clone()]
    }

    pub fn compile_flags(&self) -> Vec<OsString> {
        let mut flags = split_flags(SOLUTION_FLAGS);
        flags.extend(split_flags(&self.choices.standard));
        flags.extend(split_flags(self.headers.flag()));
        if self.is_clang {
            flags.extend(split_flags(CLANG.solution));
            flags.extend(["-include-pch".into(), self.built.join("prelude.hpp.gch").into()]);
        } else {
            // GCC takes the precompiled header from the first folder, or failing that the text from the second.
            for folder in self.folders() {
                flags.extend(["-iquote".into(), folder.into()]);
            }
            flags.extend(split_flags(GCC.solution));
            flags.extend(split_flags("-include prelude.hpp"));
        }
        flags
    }

    pub fn link_flags(&self) -> Vec<OsString> {
        let mut flags = vec![self.built.join("runtime.o").into()];
        flags.extend(split_flags("-o worker"));
        flags.extend(split_flags(&self.choices.libraries));
        flags
    }
}

/// The runtime's build, while it is under way in `folder`.
struct Setup<'a> {
    tools: &'a Tools,
    compiler: &'a Toolchain,
    headers: Headers,
    sources: &'a Path,
    folder: &'a Path,
}

impl Setup<'_> {
    fn precompile(&self) -> Result<Choices> {
        self.first_that_works(RUNTIME_FLAGS, &self.sources.join("runtime.cpp"), &[""])?;
        let libraries = self.link_probe()?;
        let standard = self.precompile_header()?;
        Ok(Choices { standard, libraries })
    }

    /// Gives the libraries that link. Linking now shows a missing sanitizer before any solution is blamed for it.
    fn link_probe(&self) -> Result<String> {
        self.tools.cache.write(&self.folder.join("probe.cpp"), "void judge_answer() {}\n")?;
        let flags = format!("{SOLUTION_FLAGS} runtime.o -o probe");
        let choices = compiler_flags(self.compiler).library_choices;
        let libraries = self.first_that_works(&flags, Path::new("probe.cpp"), choices)?;
        _ = fs::remove_file(self.folder.join("probe"));
        Ok(libraries)
    }

    /// Gives the newest standard that the compiler knows.
    fn precompile_header(&self) -> Result<String> {
        let own_flags = compiler_flags(self.compiler).header;
        let headers = self.headers.flag();
        let flags = format!("{SOLUTION_FLAGS} {own_flags} {headers} -o prelude.hpp.gch -x c++-header");
        self.first_that_works(&flags, &self.sources.join("prelude.hpp"), &STANDARDS)
    }

    /// Compiles `file` with each of `choices` as its last flags, and gives the first with which that succeeds.
    fn first_that_works(&self, flags: &str, file: &Path, choices: &[&str]) -> Result<String> {
        let libraries = [self.sources.to_path_buf()];
        let mut last_failure = ToolFailure::Refused(String::new());
        for &choice in choices {
            let mut arguments = split_flags(flags);
            arguments.push(file.into());
            arguments.extend(split_flags(choice));
            match run_compiler(self.tools, self.compiler, self.folder, arguments, &libraries, SETUP_SECONDS)? {
                Ok(()) => return Ok(choice.into()),
                Err(failure) => last_failure = failure,
            }
        }
        Err(self.compiler.broken(last_failure))
    }
}
