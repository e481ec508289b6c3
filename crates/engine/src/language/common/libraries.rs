//! Installs a language's packages where the judge alone looks for them.

use crate::language::Tools;
use crate::process::run_trusted;
use anyhow::Result;
use judge_model::support::machine_error;
use judge_model::support::text::shortened;
use std::fs;
use std::path::Path;
use std::process::Command;

const LONGEST_OUTPUT: usize = 1000;

/// `installer` gives the command that fills a folder. What is there already stays until that has succeeded.
pub fn install_libraries(
    tools: &Tools,
    language: &str,
    manager: &str,
    installer: impl Fn(&Path) -> Command,
) -> Result<()> {
    let cache = &tools.cache;
    let scratch = cache.scratch()?;
    let filled = scratch.path().join(language);
    fs::create_dir(&filled).map_err(|error| cache.failure(error))?;

    let mut command = installer(&filled);
    command.current_dir(&filled);
    run_trusted(command, &tools.cancel).map_err(|output| {
        let output = shortened(output.trim(), LONGEST_OUTPUT);
        machine_error(format!("{manager} failed; see that it is installed and online, and try again\n{output}"))
    })?;

    let place = cache.libraries(language);
    _ = fs::remove_dir_all(&place);
    fs::create_dir_all(&place).and_then(|()| fs::rename(&filled, &place)).map_err(|error| cache.failure(error))
}
