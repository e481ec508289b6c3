//! The worker's half of the judge: decode a request, call the solution, reply.
//!
//! This crate is compiled twice: by cargo, for registered solutions, and by the judge once for each toolchain, as the
//! library that other Rust files are linked against. It may therefore use nothing but `std`. What is not generic here
//! is optimised once, instead of on every edit of a solution.

mod box_table;
mod call;
mod decode;
mod encode;
pub mod helpers;
pub mod meter;
mod nodes;
mod question;
mod random;
mod serve;
#[cfg(not(worker_library))]
mod sources;
mod table;

pub use box_table::BoxTable;
pub use call::Call;
pub use decode::{Decode, Reader};
pub use encode::{Encode, write_text};
pub use nodes::{ListLike, TreeLike, copy_of, find_node, node_value};
pub use question::{ASK, Question};
pub use random::Random;
pub use serve::{END_OF_PRINTS, REPLY_FD, REQUEST_FD, serve};
#[cfg(not(worker_library))]
pub use sources::SOURCES;
pub use table::{Field, Row, Table};

/// Answers one request. The judge writes the implementation from the problem's signature, so that a solution file
/// stays exactly as LeetCode takes it.
pub trait Solver {
    fn answer(call: &mut Call);
}
