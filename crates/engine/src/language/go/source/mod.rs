//! Reads a Go file well enough to tell what it declares and uses. None of this fails: the compiler finds the errors.

mod declarations;
mod file;
mod free_names;
mod tokens;

pub use declarations::{Declaration, Kind, names_of};
pub use file::{GoFile, Import};
pub use free_names::{field_names, free_names};
pub use tokens::{Tokens, is_name};
