//! The judge's sources expect lists of embedded files. The parsers need none.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let out = std::path::PathBuf::from(std::env::var("OUT_DIR")?);
    Ok(["files.rs", "index.rs"].iter().try_for_each(|name| std::fs::write(out.join(name), "&[]"))?)
}
