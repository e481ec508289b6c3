//! Finds the compiler, and precompiles the standard headers and the runtime with it.

use crate::cache::Key;
use crate::concurrency::Once;
use crate::language::Tools;
use crate::language::common::Installed;
use crate::process::{Tool, ToolFailure};
use anyhow::Result;
use std::convert::Infallible;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};

const INSTALL: &str = "install g++ 9 or later, or clang++, with its sanitizers (`apt install g++`, or \
    `dnf install gcc-c++ libasan libubsan`)";

macro_rules! runtime {
    ($($name:literal),+) => { [$(($name, include_str!(concat!("runtime/", $name)))),+] };
}

const SOURCES: [(&str, &str); 8] = runtime!(
    "prelude.hpp",
    "call.hpp",
    "worker.hpp",
    "runtime.cpp",
    "values.cpp",
    "serve.cpp",
    "meter.cpp",
    "crashes.cpp"
);

/// Newest first, in the spellings that the most compilers know.
const STANDARDS: [&str; 4] = ["-std=gnu++2c", "-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17"];

/// Without the library's assertions, an index within a vector's capacity would pass.
const FLAGS: &str = "-O2 -g1 -w -pthread -fsanitize=address,undefined -fno-sanitize-recover=all \
    -fno-optimize-sibling-calls -D_GLIBCXX_ASSERTIONS -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";

/// What a counting build adds. `runtime/meter.cpp` has the other end of each.
pub const COUNTING_FLAGS: [&str; 2] = [
    "-fsanitize-coverage=trace-pc",
    "-Wl,--wrap=memmove,--wrap=memcpy,--wrap=memset,--wrap=memcmp,--wrap=memchr,--wrap=strlen,\
     --wrap=__asan_memmove,--wrap=__asan_memcpy,--wrap=__asan_memset",
];

const SETUP_SECONDS: u64 = 120;

pub struct Toolchain {
    pub compiler: Installed,
    /// Changes with the compiler or the runtime, and so is part of every cache key.
    pub identity: String,
    is_clang: bool,
}

pub struct Runtime {
    sources: PathBuf,
    /// Holds `prelude.hpp.gch` and `runtime.o`.
    built: PathBuf,
    standard: String,
    libraries: Vec<String>,
    is_clang: bool,
}

fn words(text: &str) -> Vec<OsString> {
    text.split_whitespace().map(OsString::from).collect()
}

/// The compiler's path and version. A compiler cache is passed over, because it could not write in the sandbox.
fn locate(on_path: &Path, version: String) -> String {
    let name = on_path.file_name().unwrap_or_default();
    let folders = Vec::from_iter(std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()));
    let mut candidates = folders.iter().filter(|folder| folder.is_absolute()).filter_map(|folder| {
        let real = folder.join(name).canonicalize().ok().filter(|real| !real.to_string_lossy().ends_with("ccache"))?;
        // Clang reads its language from the name that it is called by.
        Some(if real.to_string_lossy().contains("++") { real } else { folder.join(name) })
    });
    let program = candidates.next().unwrap_or_else(|| on_path.into());
    format!("{}\n{}", program.display(), version.lines().next().unwrap_or_default())
}

impl Toolchain {
    pub fn find(tools: &Tools) -> Result<&'static Self> {
        static FOUND: Once<Toolchain> = Once::new();
        FOUND.get(|| {
            let compiler = Installed::find(tools, &["g++", "clang++"], INSTALL, &["--version"], locate)?;
            let sources: String = SOURCES.iter().map(|(_, text)| *text).collect();
            let identity = format!("{} {FLAGS} {}", compiler.identity(), blake3::hash(sources.as_bytes()));
            Ok(Self { is_clang: compiler.version.contains("clang"), compiler, identity })
        })
    }

    /// Runs the compiler in `folder`, where it can read only its own installation and `libraries`.
    pub fn run(
        &self,
        tools: &Tools,
        folder: &Path,
        arguments: Vec<OsString>,
        libraries: &[PathBuf],
        seconds: u64,
    ) -> Result<Result<(), ToolFailure>> {
        let own = self.compiler.folders(&["bin", "include", "lib", "lib64", "libexec"]);
        let readable = [own, vec![self.compiler.program.clone()]].concat();
        Tool { program: &self.compiler.program, arguments, readable, libraries, folder, seconds }
            .run(&tools.sandbox, &tools.cancel)
    }

    pub fn runtime(&self, tools: &Tools) -> Result<Runtime> {
        // The sources have an entry of their own, because Clang looks for them where they were compiled.
        let Ok(sources) = tools.cache.entry(&Key::of(&[b"c++ sources", self.identity.as_bytes()]), |folder| {
            let written = SOURCES.iter().try_for_each(|(name, text)| tools.cache.write(&folder.join(name), text));
            written.map(Ok::<_, Infallible>)
        })?;
        let key = Key::of(&[b"c++ runtime", self.identity.as_bytes(), sources.as_os_str().as_encoded_bytes()]);
        let Ok(built) = tools.cache.entry(&key, |folder| {
            let choices = self.precompile(tools, &sources, folder)?;
            tools.cache.write(&folder.join("choices"), choices).map(Ok::<_, Infallible>)
        })?;
        let choices = fs::read_to_string(built.join("choices")).map_err(|error| tools.cache.failure(error))?;
        let mut choices = choices.split_whitespace().map(str::to_owned);
        let standard = choices.next().unwrap_or_default();
        Ok(Runtime { sources, built, standard, libraries: choices.collect(), is_clang: self.is_clang })
    }

    /// Gives the standard and the libraries that work.
    fn precompile(&self, tools: &Tools, sources: &Path, folder: &Path) -> Result<String> {
        let first_that_works = |choices: &[&'static str], flags: &str, file: PathBuf| {
            let mut failure = ToolFailure::Refused(String::new());
            for choice in choices {
                let arguments = [words(flags), vec![file.clone().into()], words(choice)].concat();
                match self.run(tools, folder, arguments, &[sources.into()], SETUP_SECONDS)? {
                    Ok(()) => return Ok(*choice),
                    Err(last) => failure = last,
                }
            }
            Err(self.compiler.broken(failure))
        };
        // The runtime is trusted, and reads values faster without the sanitizers.
        first_that_works(&[""], "-std=gnu++17 -O2 -fPIE -c -o runtime.o", sources.join("runtime.cpp"))?;
        // Linking now shows a missing sanitizer before any solution is blamed for it.
        tools.cache.write(&folder.join("probe.cpp"), "void judge_answer() {}\n")?;
        // Clang's sanitizer starts a process to find a line, which the sandbox refuses. GCC's library needs none.
        let libraries: &[&str] =
            if self.is_clang { &["-Wl,-u,backtrace_pcinfo,-u,backtrace_create_state -lbacktrace", ""] } else { &[""] };
        let libraries = first_that_works(libraries, &format!("{FLAGS} runtime.o -o probe"), "probe.cpp".into())?;
        _ = fs::remove_file(folder.join("probe"));
        let clang = if self.is_clang { "-fpch-instantiate-templates -Xclang -fno-pch-timestamp" } else { "" };
        let flags = format!("{FLAGS} {clang} -o prelude.hpp.gch -x c++-header");
        Ok(format!("{} {libraries}", first_that_works(&STANDARDS, &flags, sources.join("prelude.hpp"))?))
    }
}

impl Runtime {
    pub fn folders(&self) -> [PathBuf; 2] {
        [self.built.clone(), self.sources.clone()]
    }

    pub fn compile_flags(&self) -> Vec<OsString> {
        let own = match self.is_clang {
            true => [words("-ferror-limit=5 -gdwarf-4 -include-pch"), vec![self.built.join("prelude.hpp.gch").into()]],
            // GCC takes the precompiled header from the first folder, or failing that the text from the second.
            false => {
                let folders = self.folders().into_iter().flat_map(|folder| ["-iquote".into(), folder.into()]);
                [folders.collect(), words("-fmax-errors=5 -include prelude.hpp")]
            }
        };
        [words(FLAGS), words(&self.standard), own.concat()].concat()
    }

    pub fn link_flags(&self) -> Vec<OsString> {
        [vec![self.built.join("runtime.o").into()], words("-o worker"), words(&self.libraries.join(" "))].concat()
    }
}
