//! How to start a compiled C++ worker.

use super::ALIAS;
use crate::language::common::Toolchain;
use crate::process::{Ending, Program};
use std::path::Path;

pub fn program(compiler: &Toolchain, folder: &Path) -> Program {
    // A compiler outside the system's folders brings its own libraries.
    let mut libraries = compiler.folders(&["lib64", "lib"]);
    libraries.retain(|library| library.parent() != Some(Path::new("/usr")));

    // Otherwise macOS's allocator complains of the sanitizer, among the solution's prints.
    let mut environment = vec![("MallocNanoZone".into(), "0".into())];
    if !libraries.is_empty() {
        let search_path: Vec<_> = libraries.iter().map(|library| library.to_string_lossy()).collect();
        environment.push(("LD_LIBRARY_PATH".into(), search_path.join(":")));
    }

    Program {
        environment,
        readable: libraries,
        time_factor: 3.0,
        // The sanitizer's own code, its shadow of the heap and the freed blocks that it watches.
        extra_memory: 80 << 20,
        ..Program::new(folder.join("worker"), ALIAS, cause_of_death)
    }
}

fn cause_of_death(prints: &str) -> Option<Ending> {
    if prints.ends_with("out of memory\n") { Some(Ending::OverMemory(String::new())) } else { None }
}
