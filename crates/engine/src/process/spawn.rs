//! Starts a child that is confined and never outlives the judge.

use super::guard::Place;
use super::monitor::TICK;
use super::{Access, Sandbox, machine, platform};
use rustix::io::fcntl_dupfd_cloexec;
use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, getpid, getrlimit, kill_process_group, setrlimit, waitid,
};
use std::io;
use std::os::fd::{AsRawFd, OwnedFd, RawFd};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

/// Above every number that a child knows a descriptor by.
const FIRST_SPARE_DESCRIPTOR: RawFd = 16;
/// About half a second of them.
const LOOKS_FOR_EXIT: usize = 60;

/// A limit that the kernel enforces.
pub enum ResourceLimit {
    ProcessorSeconds(u64),
    DataBytes(u64),
    FileBytes(u64),
    StackBytes(u64),
    CoreDumpBytes(u64),
}

impl ResourceLimit {
    fn apply(&self) -> io::Result<()> {
        let (resource, most, margin) = match *self {
            // The kernel first sends SIGXCPU, which tells this limit from a kill. The margin leaves time to stop a
            // program that ignores it, although the kernel's count is rough.
            Self::ProcessorSeconds(seconds) => (Resource::Cpu, seconds, seconds / 2 + 1),
            Self::DataBytes(bytes) => (Resource::Data, bytes, 0),
            Self::FileBytes(bytes) => (Resource::Fsize, bytes, 0),
            Self::StackBytes(bytes) => (Resource::Stack, bytes, 0),
            Self::CoreDumpBytes(bytes) => (Resource::Core, bytes, 0),
        };
        let inherited = getrlimit(resource).maximum.unwrap_or(u64::MAX);
        let limit = Rlimit { current: Some(most.min(inherited)), maximum: Some(inherited.min(most + margin)) };
        match setrlimit(resource, limit) {
            // With less stack than it counts on, a right solution would crash.
            Err(error) if resource == Resource::Stack => Err(error.into()),
            // The others only add to the judge's own watch, and macOS refuses the one on data.
            _ => Ok(()),
        }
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
    place: &'static Place,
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
            machine::lift_soft_limits();
            for limit in &limits {
                limit.apply()?;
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
        Self::start_plain(command)
    }

    /// With no sandbox and no limits, for a program that runs none of a user's code.
    pub fn start_plain(mut command: Command) -> io::Result<Self> {
        let place = Place::take()?;
        let child = command.stdin(Stdio::null()).process_group(0).spawn().inspect_err(|_| place.release())?;
        place.occupy(Pid::from_child(&child));
        Ok(Self { child, place, status: None })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// Its id may then name another process.
    pub fn has_ended(&self) -> bool {
        self.status.is_some()
    }

    /// Whoever waits for the child must call this at every tick, or the guard pauses it.
    pub fn keep_running(&self) {
        if !self.has_ended() {
            self.place.mark_watched();
        }
    }

    /// For a child that has closed its pipes. None if it is still running after a moment, and so had to be killed.
    pub fn finish(&mut self) -> Option<ExitStatus> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        let mut pause = Duration::from_micros(50);
        for _ in 0..LOOKS_FOR_EXIT {
            self.keep_running();
            if !matches!(waitid(WaitId::Pid(Pid::from_child(&self.child)), options), Ok(None)) {
                return Some(self.kill());
            }
            std::thread::sleep(pause);
            pause = TICK.min(pause * 2);
        }
        let status = self.kill();
        // One that had begun to exit keeps its own status.
        Some(status).filter(|status| status.signal() != Some(libc::SIGKILL))
    }

    pub fn kill(&mut self) -> ExitStatus {
        if let Some(status) = self.status {
            return status;
        }
        // The child is not yet reaped, so its id still names its group.
        _ = kill_process_group(Pid::from_child(&self.child), Signal::KILL);
        self.place.release();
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
