//! Turns an input into what a worker is sent, and the reply to a traced call into an answer.
//!
//! Most inputs are sent as they are. Secret parameters are left out. In a traced call the nodes travel in a table,
//! so that a driver needs to know none of LeetCode's notations, and the judge sees which node is which:
//!
//! ```text
//! function request   [TABLE, argument, …]
//! function answer    [returned, argument as the call left it, …, TABLE]
//! class request      [TABLE, ["name", argument, …], …]
//! class answer       [result, …, TABLE]
//! ```
//!
//! A row of the table holds the fields of the plan's `NodeClass`. A node, whether in a field, an argument or a result,
//! is the index of its row or null. The request's nodes keep their indices in the answer, and new ones follow them.
//! A row is null if its node has been freed. An argument is `{}` if the driver gave it away and cannot see it.

mod reply;
mod request;
mod table;
#[cfg(test)]
mod tests;

pub use reply::{Received, receive, untraced_aftermath};
pub use request::request;
