//! The trait through which a solution is called, and the registry of the
//! solutions that are linked into the judge and so need no compiler.
//!
//! To register `solutions/two_sum/by_hash.rs`, name it in its problem's line:
//! `register!(two_sum: by_hash, by_sorting);`.

use crate::runtime::Call;

/// Answers one request. The judge writes the implementation from the problem's
/// signature, so that a solution file stays exactly as LeetCode takes it.
pub trait Solver {
    fn answer(call: &mut Call);
}

/// A solution or rules file that is part of this build.
#[cfg(not(worker_library))]
pub struct Registered {
    /// From the root of the checkout.
    pub path: &'static str,
    pub answer: fn(&mut Call),
}

#[cfg(not(worker_library))]
inventory::collect!(Registered);

#[cfg(not(worker_library))]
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

/// A problem is a token, not an identifier, because some begin with a digit.
macro_rules! register {
    ($problem:tt: $($approach:ident),+ $(,)?) => {$(
        #[cfg(not(worker_library))]
        link!(
            concat!("solutions/", stringify!($problem), "/", stringify!($approach), ".rs"),
            concat!("driver_", stringify!($problem), ".rs")
        );
    )+};
}

// Every bundled rules file is linked too.
#[cfg(not(worker_library))]
include!(concat!(env!("OUT_DIR"), "/linked_rules.rs"));

register!(game_of_life: in_place, on_a_copy, bit_parallel);
register!(surrounded_regions: union_find, depth_first, breadth_first);
