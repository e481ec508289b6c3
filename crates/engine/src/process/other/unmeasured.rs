//! A system on which the judge cannot measure another process. Only the wall clock stops a solution there.

use crate::process::Footprint;

pub fn footprint(_: u32) -> Footprint {
    Footprint::default()
}

pub fn take_peak_resident(_: u32) -> u64 {
    0
}

pub fn wants_processor(_: u32) -> bool {
    false
}
