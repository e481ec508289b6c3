//! The built page. It is a crate of its own, so that npm runs beside the compiler, and only when the page has changed.

/// The name and the bytes of each file. There are none if the page could not be built.
pub static FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/files.rs"));
