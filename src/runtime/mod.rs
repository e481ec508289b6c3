//! The worker's half of the judge: decode a request, call the solution, reply.
//!
//! This folder is compiled twice: into the judge, for registered solutions, and
//! once per toolchain as the library that other Rust files are linked against.
//! It may therefore use nothing but `std`. What is not generic here is optimised
//! once, instead of on every edit of a solution.

mod call;
mod decode;
mod encode;
pub mod meter;
mod nodes;
mod random;
mod serve;

pub use call::Call;
pub use encode::write_text;
#[allow(unused_imports, reason = "only the drivers of list and tree problems use them")]
pub use nodes::{ListLike, TreeLike, find_node, node_value};
pub use random::Random;
pub use serve::{END_OF_PRINTS, REPLY_FD, REQUEST_FD, serve};
