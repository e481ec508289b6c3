//! The one channel of keys, changed files and signals.

use crate::support::unable;
use anyhow::Result;
use libc::c_int;
use std::io::{self, IsTerminal, Read};
use std::os::fd::IntoRawFd;
use std::path::PathBuf;
use std::sync::atomic::{AtomicI32, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

const SIGNALS: [c_int; 7] =
    [libc::SIGCHLD, libc::SIGWINCH, libc::SIGTSTP, libc::SIGINT, libc::SIGTERM, libc::SIGHUP, libc::SIGQUIT];

/// Nobody types more keys than this between two reads, so it is a paste into the wrong window.
const MOST_KEYS_AT_ONCE: usize = 4;

static SIGNAL_PIPE: AtomicI32 = AtomicI32::new(-1);

pub enum Event {
    Key(u8),
    Changed(PathBuf),
    ChildEnded,
    Resized,
    /// Ctrl-Z.
    Suspended,
    /// By this signal.
    Stopped(c_int),
}

pub struct Events {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
}

impl Events {
    pub fn listen() -> Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let (signals, writer) = io::pipe().map_err(|error| unable(format!("cannot listen for signals: {error}")))?;
        SIGNAL_PIPE.store(writer.into_raw_fd(), Relaxed);
        for signal in SIGNALS {
            // SAFETY: the handler makes only one call, which is safe in a signal handler.
            unsafe { libc::signal(signal, forward_signal as *const () as libc::sighandler_t) };
        }
        relay(signals, sender.clone(), |bytes| bytes.iter().map(|&signal| signal_event(signal.into())).collect());
        relay(io::stdin(), sender.clone(), keys);
        Ok(Self { sender, receiver })
    }

    pub fn sender(&self) -> Sender<Event> {
        self.sender.clone()
    }

    /// None if the deadline comes first.
    pub fn next(&self, deadline: Option<Instant>) -> Option<Event> {
        match deadline {
            Some(deadline) => self.receiver.recv_timeout(deadline.saturating_duration_since(Instant::now())).ok(),
            None => self.receiver.recv().ok(),
        }
    }
}

/// The end of the input ends only its thread: without a terminal there are still saves to judge.
fn relay(mut input: impl Read + Send + 'static, sender: Sender<Event>, events_in: fn(&[u8]) -> Vec<Event>) {
    thread::spawn(move || {
        let mut buffer = [0; 4096];
        while let Ok(count @ 1..) = input.read(&mut buffer) {
            events_in(&buffer[..count]).into_iter().for_each(|event| _ = sender.send(event));
        }
    });
}

fn keys(bytes: &[u8]) -> Vec<Event> {
    // An arrow or a function key is an escape and some letters.
    let stray = io::stdin().is_terminal() && (bytes.contains(&0x1b) || bytes.len() > MOST_KEYS_AT_ONCE);
    bytes.iter().filter(|_| !stray).map(|key| Event::Key(key.to_ascii_lowercase())).collect()
}

fn signal_event(signal: c_int) -> Event {
    match signal {
        libc::SIGCHLD => Event::ChildEnded,
        libc::SIGWINCH => Event::Resized,
        libc::SIGTSTP => Event::Suspended,
        _ => Event::Stopped(signal),
    }
}

extern "C" fn forward_signal(signal: c_int) {
    // SAFETY: the call reads one byte of a local, and the pipe is never closed.
    unsafe { libc::write(SIGNAL_PIPE.load(Relaxed), [signal as u8].as_ptr().cast(), 1) };
}

/// Returns when the shell continues the job.
pub fn suspend() {
    // SAFETY: the call takes a plain number.
    unsafe { libc::raise(libc::SIGSTOP) };
}

/// Ends as the signal would have ended it, so that a shell or a script sees why.
pub fn die_of(signal: c_int) {
    // SAFETY: the calls take plain numbers.
    unsafe {
        libc::signal(signal, libc::SIG_DFL);
        libc::raise(signal);
    }
}
