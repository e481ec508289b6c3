//! Starts a child that is confined, has a cleared environment and never outlives the judge.

use super::{Access, Sandbox, platform};
use std::io;
use std::os::fd::{AsRawFd, RawFd};
use std::os::unix::process::CommandExt;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::time::Duration;

pub enum Limit {
    ProcessorSeconds(u64),
    DataBytes(u64),
    FileBytes(u64),
    StackBytes(u64),
}

impl Limit {
    fn apply(&self) {
        let (resource, most) = match *self {
            Self::ProcessorSeconds(seconds) => (libc::RLIMIT_CPU, seconds),
            Self::DataBytes(bytes) => (libc::RLIMIT_DATA, bytes),
            Self::FileBytes(bytes) => (libc::RLIMIT_FSIZE, bytes),
            Self::StackBytes(bytes) => (libc::RLIMIT_STACK, bytes),
        };
        // SAFETY: the call only reads its argument. It fails only where a tighter limit is in force.
        unsafe { libc::setrlimit(resource, &libc::rlimit { rlim_cur: most, rlim_max: most }) };
    }
}

/// A child and its process group, which are killed when this is dropped.
/// It must stay on the thread that started it.
pub struct Process {
    child: Child,
    ended: Option<ExitStatus>,
}

impl Process {
    /// `passed` pairs each open descriptor with the number that the child knows it by.
    pub fn start(
        mut command: Command,
        sandbox: &Sandbox,
        access: &Access,
        limits: Vec<Limit>,
        mut passed: Vec<(RawFd, RawFd)>,
    ) -> io::Result<Self> {
        let mut confine = sandbox.is_on().then(|| platform::confinement(access)).transpose()?;
        let parent = std::process::id();
        let prepare = move || {
            platform::tie_to_parent(parent)?;
            limits.iter().for_each(Limit::apply);
            // SAFETY: the calls take plain numbers, or read a local.
            unsafe {
                libc::setrlimit(libc::RLIMIT_CORE, &libc::rlimit { rlim_cur: 0, rlim_max: 0 });
                // First out of the way, because one may sit on another's number.
                passed.iter_mut().for_each(|(open, _)| *open = libc::fcntl(*open, libc::F_DUPFD_CLOEXEC, 16));
            }
            confine.as_mut().map_or(Ok(()), |confine| confine())?;
            for &(open, number) in &passed {
                // SAFETY: as above.
                if unsafe { libc::dup2(open, number) } < 0 {
                    return Err(io::Error::last_os_error());
                }
            }
            Ok(())
        };
        // SAFETY: `prepare` makes only system calls, which are safe after a fork.
        let child = unsafe { command.pre_exec(prepare) }.stdin(Stdio::null()).process_group(0).spawn()?;
        Ok(Self { child, ended: None })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// A child that has begun to exit keeps its own status.
    pub fn kill(&mut self) -> ExitStatus {
        *self.ended.get_or_insert_with(|| {
            // SAFETY: the child is not yet reaped, so its id still names its group.
            unsafe { libc::kill(-(self.child.id() as i32), libc::SIGKILL) };
            self.child.wait().unwrap_or_default()
        })
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

pub fn never_block(pipe: &impl AsRawFd) {
    // SAFETY: the call takes plain numbers.
    unsafe { libc::fcntl(pipe.as_raw_fd(), libc::F_SETFL, libc::O_NONBLOCK) };
}

/// Sleeps until a pipe is ready or `most` has passed. A descriptor of -1 is ignored.
pub fn wait_for(readable: [RawFd; 2], writable: RawFd, most: Duration) {
    let watch = |fd, events| libc::pollfd { fd, events, revents: 0 };
    let mut pipes =
        [watch(readable[0], libc::POLLIN), watch(readable[1], libc::POLLIN), watch(writable, libc::POLLOUT)];
    // SAFETY: the length is that of the array.
    unsafe { libc::poll(pipes.as_mut_ptr(), 3, most.as_millis() as i32) };
}

/// The reading end of a pipe, with what has arrived and is not yet used.
pub struct Inbox {
    pipe: io::PipeReader,
    pub bytes: Vec<u8>,
    pub closed: bool,
}

impl Inbox {
    pub fn open() -> io::Result<(Self, io::PipeWriter)> {
        let (pipe, writer) = io::pipe()?;
        never_block(&pipe);
        Ok((Self { pipe, bytes: Vec::new(), closed: false }, writer))
    }

    pub fn descriptor(&self) -> RawFd {
        if self.closed { -1 } else { self.pipe.as_raw_fd() }
    }

    /// Takes what is waiting, up to a bound that a flood cannot keep it busy past.
    pub fn collect(&mut self) {
        const MOST_AT_ONCE: u64 = 1 << 20;
        let read = io::Read::read_to_end(&mut io::Read::take(&self.pipe, MOST_AT_ONCE), &mut self.bytes);
        self.closed |= read.is_ok_and(|count| (count as u64) < MOST_AT_ONCE);
    }
}
