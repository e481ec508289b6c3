//! The registry of the solutions that are compiled into the judge. Any other file is built when it is first judged,
//! and is called through the same trait.
//!
//! To register `solutions/two_sum/by_hash.rs`, add the line `register!(two_sum: by_hash);` at the end of this file.

use judge_runtime::Call;
pub use judge_runtime::Solver;

/// A solution or rules file that is part of this build.
pub struct Registered {
    /// From the root of the checkout.
    pub path: &'static str,
    pub answer: fn(&mut Call),
}

inventory::collect!(Registered);

/// Compiles a file with the driver that `build.rs` wrote for it.
macro_rules! link {
    ($path:expr, $driver:expr) => {
        const _: () = {
            // LeetCode dictates the signatures, and index loops are the plain way over a board.
            #[allow(dead_code, unused_imports, clippy::ptr_arg, clippy::needless_range_loop)]
            mod linked {
                include!(concat!(env!("CARGO_MANIFEST_DIR"), "/", $path));
                include!(concat!(env!("OUT_DIR"), "/", $driver));
                struct JudgeEntry;
                inventory::submit!($crate::solutions::Registered {
                    path: $path,
                    answer: <JudgeEntry as $crate::solutions::Solver>::answer,
                });
            }
        };
    };
}

/// Links some solutions, and their problem's rules file, so that judging them needs no compiler.
/// A problem is a token, not an identifier, because some begin with a digit.
macro_rules! register {
    ($problem:tt: $($approach:ident),+ $(,)?) => {
        $(link!(
            concat!("solutions/", stringify!($problem), "/", stringify!($approach), ".rs"),
            concat!("driver_", stringify!($problem), ".rs")
        );)+
        include!(concat!(env!("OUT_DIR"), "/link_rules_", stringify!($problem), ".rs"));
    };
}

// This is empty, unless the `linked-catalogue` feature asks for every rules file and shipped solution.
include!(concat!(env!("OUT_DIR"), "/linked_rules.rs"));

register!(game_of_life: in_place, bit_parallel, on_a_copy);
register!(surrounded_regions: depth_first, breadth_first, union_find);
