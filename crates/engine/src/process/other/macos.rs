//! What a running process has used, as macOS tells it through `<libproc.h>`. A figure that cannot be read is zero.

use crate::process::Footprint;
use std::ffi::c_int;
use std::time::Duration;

/// `mach_timebase_info_data_t`: a tick lasts `numerator / denominator` nanoseconds.
#[repr(C)]
struct Timebase {
    numerator: u32,
    denominator: u32,
}

// From `<mach/mach_time.h>`, which the libc crate is dropping.
unsafe extern "C" {
    fn mach_timebase_info(timebase: *mut Timebase) -> c_int;
}

/// Memory is the physical footprint. Unlike the resident size, it does not shrink when macOS compresses pages.
pub fn footprint(process: u32) -> Footprint {
    let usage = resource_usage(process);
    Footprint {
        processor: duration_of(usage.ri_user_time + usage.ri_system_time),
        resident: usage.ri_phys_footprint,
        peak_resident: usage.ri_lifetime_max_phys_footprint,
        threads: task_info(process).pti_threadnum as u64,
    }
}

/// The most memory that it has ever held, because macOS documents no way to reset the peak.
pub fn take_peak_resident(process: u32) -> u64 {
    resource_usage(process).ri_lifetime_max_phys_footprint
}

/// Whether a thread is running, or waits for a core rather than sleeps.
pub fn wants_processor(process: u32) -> bool {
    task_info(process).pti_numrunning > 0
}

fn resource_usage(process: u32) -> libc::rusage_info_v4 {
    // SAFETY: the structure holds only numbers, and is the one that this flavour fills.
    unsafe {
        let mut usage: libc::rusage_info_v4 = std::mem::zeroed();
        libc::proc_pid_rusage(process as c_int, libc::RUSAGE_INFO_V4, (&raw mut usage).cast());
        usage
    }
}

fn task_info(process: u32) -> libc::proc_taskinfo {
    let bytes = size_of::<libc::proc_taskinfo>() as c_int;
    // SAFETY: the structure holds only numbers, and the call is told its size.
    unsafe {
        let mut info: libc::proc_taskinfo = std::mem::zeroed();
        libc::proc_pidinfo(process as c_int, libc::PROC_PIDTASKINFO, 0, (&raw mut info).cast(), bytes);
        info
    }
}

/// A tick is a nanosecond on Intel, and about 42 on Apple silicon.
fn duration_of(ticks: u64) -> Duration {
    let mut timebase = Timebase { numerator: 1, denominator: 1 };
    // SAFETY: the call writes only to the local that it is given.
    unsafe { mach_timebase_info(&mut timebase) };
    Duration::from_nanos(ticks) * timebase.numerator / timebase.denominator
}
