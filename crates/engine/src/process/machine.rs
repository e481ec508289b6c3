//! What the machine may do to a child: hold it to a `ulimit`, or kill it. Neither is a solution's fault.

use judge_model::support::machine_error;
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

/// No mistake in a program raises these. They come from a person, a `ulimit`, or a kernel that is short of memory.
pub const OUTSIDE_SIGNALS: [i32; 6] =
    [libc::SIGKILL, libc::SIGTERM, libc::SIGINT, libc::SIGHUP, libc::SIGQUIT, libc::SIGXCPU];

/// A limit that the judge inherits, and hands on.
#[derive(Clone, Copy)]
pub struct Ulimit {
    resource: Resource,
    flag: char,
    /// What the shell counts in.
    unit: u64,
}

impl Ulimit {
    pub const ADDRESS_SPACE: Self = Self { resource: Resource::As, flag: 'v', unit: 1024 };
    pub const DATA: Self = Self { resource: Resource::Data, flag: 'd', unit: 1024 };
    pub const FILE_SIZE: Self = Self { resource: Resource::Fsize, flag: 'f', unit: 1024 };
    pub const PROCESSOR_TIME: Self = Self { resource: Resource::Cpu, flag: 't', unit: 1 };
    pub const STACK: Self = Self { resource: Resource::Stack, flag: 's', unit: 1024 };

    /// Those that most machines do not set.
    const UNUSUAL: [Self; 4] = [Self::ADDRESS_SPACE, Self::DATA, Self::FILE_SIZE, Self::PROCESSOR_TIME];

    /// None if a child can have any amount.
    fn most(self) -> Option<u64> {
        getrlimit(self.resource).maximum
    }

    fn command(self) -> Option<String> {
        Some(format!("`ulimit -{} {}`", self.flag, self.most()? / self.unit))
    }

    /// The error for a child that has failed, if this limit gave it less than it was `due`.
    pub fn blame(self, due: u64, child: &str) -> Option<anyhow::Error> {
        let command = self.command().filter(|_| self.most() < Some(due))?;
        Some(machine_error(format!(
            "{child} failed under {command}, which gives it less than the judge allows, so there is no verdict; \
             run the judge without that limit"
        )))
    }
}

/// The limits in force that may break a toolchain, as the commands that set them.
pub fn ulimits() -> Vec<String> {
    Ulimit::UNUSUAL.into_iter().filter_map(Ulimit::command).collect()
}

/// The most that a child's main thread can have, in bytes.
pub fn largest_stack() -> u64 {
    Ulimit::STACK.most().unwrap_or(u64::MAX)
}

/// Runs in the child. The judge sets its own limits, so a soft one that it inherits would only get in the way.
pub fn lift_soft_limits() {
    for ulimit in Ulimit::UNUSUAL {
        _ = setrlimit(ulimit.resource, Rlimit { current: ulimit.most(), maximum: ulimit.most() });
    }
}

/// Makes a write past `ulimit -f` an error that can be reported, and not the end of the judge.
pub fn ignore_file_size_signal() {
    // SAFETY: the call takes plain numbers, and installs no handler.
    unsafe { libc::signal(libc::SIGXFSZ, libc::SIG_IGN) };
}

pub fn was_killed_from_outside(status: ExitStatus) -> bool {
    status.signal().is_some_and(|signal| OUTSIDE_SIGNALS.contains(&signal))
}

pub fn killed_twice(child: &str) -> anyhow::Error {
    let advice = match Ulimit::PROCESSOR_TIME.command() {
        Some(command) => format!("run the judge without {command}"),
        None => "see that the machine has memory to spare, or lower --jobs".into(),
    };
    machine_error(format!("{child} was killed twice, and not by the judge, so there is no verdict; {advice}"))
}
