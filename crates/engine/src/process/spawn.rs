//! Starts a child that is confined and never outlives the judge.

use super::{Access, Sandbox, platform};
use rustix::io::fcntl_dupfd_cloexec;
use rustix::process::{Pid, Resource, Rlimit, Signal, getpid, kill_process_group, setrlimit};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};

/// Above every number that a child knows a descriptor by.
const FIRST_SPARE_DESCRIPTOR: RawFd = 16;

/// A limit that the kernel enforces.
pub enum ResourceLimit {
    ProcessorSeconds(u64),
    DataBytes(u64),
    FileBytes(u64),
    StackBytes(u64),
    CoreDumpBytes(u64),
}

impl ResourceLimit {
    fn apply(&self) {
        let (resource, most) = match *self {
            Self::ProcessorSeconds(seconds) => (Resource::Cpu, seconds),
            Self::DataBytes(bytes) => (Resource::Data, bytes),
            Self::FileBytes(bytes) => (Resource::Fsize, bytes),
            Self::StackBytes(bytes) => (Resource::Stack, bytes),
            Self::CoreDumpBytes(bytes) => (Resource::Core, bytes),
        };
        // This fails only where a tighter limit is in force.
        _ = setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
    }
}

/// A descriptor that a child is given.
pub struct Inherited {
    pub descriptor: OwnedFd,
    /// What the child knows it by.
    pub number: RawFd,
}

impl Inherited {
    fn move_aside(&mut self) -> io::Result<()> {
        self.descriptor = fcntl_dupfd_cloexec(&self.descriptor, FIRST_SPARE_DESCRIPTOR)?;
        Ok(())
    }

    /// Only for a child that is about to exec: it replaces whatever has the number.
    fn install(&self) -> io::Result<()> {
        // SAFETY: the call takes plain numbers, and the child has no more use for a descriptor that it replaces.
        if unsafe { libc::dup2(self.descriptor.as_raw_fd(), self.number) } < 0 {
            return Err(io::Error::last_os_error());
        }
        Ok(())
    }
}

/// A child and its process group, which are killed when this is dropped.
/// It must stay on the thread that started it.
pub struct Process {
    child: Child,
    status: Option<ExitStatus>,
}

impl Process {
    pub fn start(
        mut command: Command,
        sandbox: &Sandbox,
        access: &Access,
        mut limits: Vec<ResourceLimit>,
        mut inherited: Vec<Inherited>,
    ) -> io::Result<Self> {
        let mut confinement = if sandbox.is_on() { Some(platform::Confinement::prepare(access)?) } else { None };
        limits.push(ResourceLimit::CoreDumpBytes(0));
        let parent = getpid();
        let before_exec = move || {
            platform::tie_to_parent(parent)?;
            for limit in &limits {
                limit.apply();
            }
            // All are moved before any is installed, because one may sit on another's number.
            for pipe in &mut inherited {
                pipe.move_aside()?;
            }
            if let Some(confinement) = &mut confinement {
                confinement.enter()?;
            }
            for pipe in &inherited {
                pipe.install()?;
            }
            Ok(())
        };
        // SAFETY: `before_exec` only makes system calls. It neither allocates nor locks, so it is safe after a fork.
        unsafe { command.pre_exec(before_exec) };
        let child = command.stdin(Stdio::null()).process_group(0).spawn()?;
        Ok(Self { child, status: None })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// A child that has begun to exit keeps its own status.
    pub fn kill(&mut self) -> ExitStatus {
        if let Some(status) = self.status {
            return status;
        }
        // The child is not yet reaped, so its id still names its group.
        _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        let status = self.child.wait().unwrap_or_default();
        self.status = Some(status);
        status
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
