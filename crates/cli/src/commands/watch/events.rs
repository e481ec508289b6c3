//! The one channel of keys, changed files, signals and the events of jobs.

use super::job::JobEvent;
use anyhow::Result;
use judge_model::support::machine_error;
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGSTOP, SIGTERM, SIGTSTP, SIGWINCH};
use signal_hook::iterator::Signals;
use signal_hook::low_level;
use std::io::{self, IsTerminal, Read};
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Instant;

/// Nobody types more keys than this between two reads, so it is a paste into the wrong window.
const MOST_KEYS_AT_ONCE: usize = 4;
const ESCAPE: u8 = 0x1b;
pub const CTRL_D: u8 = 4;

pub enum Event {
    /// What one read of the keyboard gave.
    Typed(Vec<u8>),
    Changed(PathBuf),
    Job {
        number: usize,
        event: JobEvent,
    },
    Resized,
    /// Ctrl-Z.
    Suspended,
    /// By this signal.
    Stopped(i32),
}

pub struct Events {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
}

impl Events {
    pub fn listen() -> Result<Self> {
        let (sender, receiver) = mpsc::channel();
        let signals = Signals::new([SIGWINCH, SIGTSTP, SIGINT, SIGTERM, SIGHUP, SIGQUIT])
            .map_err(|error| machine_error(format!("cannot listen for signals: {error}")))?;
        let for_signals = sender.clone();
        thread::spawn(move || relay_signals(signals, &for_signals));
        let for_keys = sender.clone();
        thread::spawn(move || relay_keys(&for_keys));
        Ok(Self { sender, receiver })
    }

    pub fn sender(&self) -> Sender<Event> {
        self.sender.clone()
    }

    /// None if the deadline comes first.
    pub fn next(&self, deadline: Option<Instant>) -> Option<Event> {
        let Some(deadline) = deadline else { return self.receiver.recv().ok() };
        // A job may keep the channel full, and a save must not wait for it.
        let time_left = deadline.checked_duration_since(Instant::now())?;
        self.receiver.recv_timeout(time_left).ok()
    }
}

fn relay_signals(mut signals: Signals, sender: &Sender<Event>) {
    for signal in &mut signals {
        _ = sender.send(match signal {
            SIGWINCH => Event::Resized,
            SIGTSTP => Event::Suspended,
            _ => Event::Stopped(signal),
        });
    }
}

/// The end of the input ends only this thread: without a terminal there are still saves to judge.
fn relay_keys(sender: &Sender<Event>) {
    let mut buffer = [0; 4096];
    loop {
        let typed = match io::stdin().read(&mut buffer) {
            Ok(count @ 1..) => buffer[..count].to_vec(),
            // While a terminal takes whole lines, it keeps this key to itself.
            Ok(0) if io::stdin().is_terminal() => vec![CTRL_D],
            _ => return,
        };
        if sender.send(Event::Typed(typed)).is_err() {
            return;
        }
    }
}

/// Whether these are no keys for a command. An arrow or a function key is an escape and some letters, and a line
/// is the rest of a paste.
pub fn is_stray(typed: &[u8]) -> bool {
    io::stdin().is_terminal() && (typed.contains(&ESCAPE) || typed.contains(&b'\n') || typed.len() > MOST_KEYS_AT_ONCE)
}

/// Returns when the shell continues the job.
pub fn suspend() {
    _ = low_level::raise(SIGSTOP);
}

/// Ends as the signal would have ended it, so that a shell or a script sees why.
pub fn die_of(signal: i32) {
    _ = low_level::emulate_default_handler(signal);
}
