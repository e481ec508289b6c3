//! Compiles the judge's own two packages, in `runtime/` and `counting/`, once for each toolchain.

use super::packages::Packages;
use super::toolchain::{Builder, IMPORTS_FILE};
use crate::language::Tools;
use crate::language::common::{BuildInputs, Toolchain, cached_folder};
use anyhow::Result;

pub struct OwnPackage {
    /// Its import path too.
    pub name: &'static str,
    files: &'static [(&'static str, &'static str)],
}

pub const RUNTIME: OwnPackage = OwnPackage {
    name: "judge_runtime",
    files: &[
        ("class.go", include_str!("runtime/class.go")),
        ("common.go", include_str!("runtime/common.go")),
        ("crashes.go", include_str!("runtime/crashes.go")),
        ("meter.go", include_str!("runtime/meter.go")),
        ("nested.go", include_str!("runtime/nested.go")),
        ("nodes.go", include_str!("runtime/nodes.go")),
        ("read.go", include_str!("runtime/read.go")),
        ("serve.go", include_str!("runtime/serve.go")),
        ("table.go", include_str!("runtime/table.go")),
        ("write.go", include_str!("runtime/write.go")),
    ],
};

/// It imports `RUNTIME`.
pub const COUNTING: OwnPackage = OwnPackage {
    name: "judge_counting",
    files: &[("charges.go", include_str!("counting/charges.go")), ("counter.go", include_str!("counting/counter.go"))],
};

impl OwnPackage {
    pub fn inputs(&self, go: &Toolchain) -> BuildInputs {
        let mut inputs = Packages::inputs(go);
        if self.name != RUNTIME.name {
            inputs.add_library(&RUNTIME.inputs(go));
        }
        for (name, text) in self.files {
            inputs.add_file(name, text);
        }
        inputs
    }

    /// Builds it against `packages`, and adds it to them.
    pub fn add_to(&self, packages: &mut Packages, tools: &Tools, go: &Toolchain) -> Result<()> {
        let cache = &tools.cache;
        let inputs = self.inputs(go);
        let folder = cached_folder(cache, &inputs.key(), &|folder| {
            inputs.write_files(cache, folder)?;
            cache.write(&folder.join(IMPORTS_FILE), packages.configuration())?;
            let files: Vec<&str> = self.files.iter().map(|(name, _)| *name).collect();
            let builder = Builder { tools, go, folder, libraries: &packages.folders };
            builder.compile(self.name, &files)?.map_err(|failure| go.broken(failure))
        })?;
        packages.archives.insert(self.name.into(), folder.join(format!("{}.a", self.name)));
        packages.folders.push(folder);
        Ok(())
    }
}
