//! The judge's ends of the pipes to a child. None of them blocks, so a child can never hold the judge up.

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{OFlags, fcntl_setfl};
use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsFd;
use std::time::Duration;

/// A flood cannot keep the judge reading for longer than this takes.
const LARGEST_READ: u64 = 1 << 20;
/// Small requests share a write, until it is this large.
const FULL_WRITE: usize = 1 << 16;

pub fn never_block(pipe: impl AsFd) -> io::Result<()> {
    Ok(fcntl_setfl(pipe, OFlags::NONBLOCK)?)
}

/// Sleeps until an inbox has news, `outgoing` has room, or `timeout` has passed.
pub fn wait_for(inboxes: &[&Inbox], outgoing: Option<&PipeWriter>, timeout: Duration) {
    let mut pipes = Vec::new();
    for inbox in inboxes {
        // A closed pipe is always ready, and would end every wait at once.
        if !inbox.closed {
            pipes.push(PollFd::new(&inbox.pipe, PollFlags::IN));
        }
    }
    if let Some(pipe) = outgoing {
        pipes.push(PollFd::new(pipe, PollFlags::OUT));
    }
    let timeout = Timespec::try_from(timeout).unwrap_or_default();
    // An interrupted wait only makes the caller look early.
    _ = poll(&mut pipes, Some(&timeout));
}

/// The reading end of a pipe, with what has arrived through it.
pub struct Inbox {
    pipe: PipeReader,
    closed: bool,
    bytes: Vec<u8>,
    /// The bytes before this have been taken.
    taken: usize,
    /// `take_line` has searched this far, so that a long line is searched only once.
    searched: usize,
}

impl Inbox {
    /// Also gives the end that the child writes to.
    pub fn open() -> io::Result<(Self, PipeWriter)> {
        let (pipe, writer) = io::pipe()?;
        never_block(&pipe)?;
        Ok((Self { pipe, closed: false, bytes: Vec::new(), taken: 0, searched: 0 }, writer))
    }

    /// Whether every writer has gone, and all that they wrote has been received.
    pub fn is_closed(&self) -> bool {
        self.closed
    }

    /// Reads what waits in the pipe.
    pub fn receive(&mut self) {
        // An empty pipe that is still open gives an error, so a short read without one is the end.
        let read = (&self.pipe).take(LARGEST_READ).read_to_end(&mut self.bytes);
        if read.is_ok_and(|count| (count as u64) < LARGEST_READ) {
            self.closed = true;
        }
    }

    /// What has been received and not yet taken.
    pub fn unread(&self) -> &[u8] {
        &self.bytes[self.taken..]
    }

    pub fn has_line(&self) -> bool {
        memchr::memchr(b'\n', &self.bytes[self.searched..]).is_some()
    }

    /// The next whole line, without its line break.
    pub fn take_line(&mut self) -> Option<&[u8]> {
        let Some(offset) = memchr::memchr(b'\n', &self.bytes[self.searched..]) else {
            self.searched = self.bytes.len();
            return None;
        };
        let line = self.taken..self.searched + offset;
        self.taken = line.end + 1;
        self.searched = self.taken;
        Some(&self.bytes[line])
    }

    /// What comes before the next `marker`, or everything if there is none.
    pub fn take_until(&mut self, marker: &[u8]) -> &[u8] {
        let mut length = self.find(marker);
        if length.is_none() {
            // It may have been written since the last read.
            self.receive();
            length = self.find(marker);
        }
        let start = self.taken;
        let end = length.map_or(self.bytes.len(), |length| start + length);
        self.taken = self.bytes.len().min(end + marker.len());
        self.searched = self.taken;
        &self.bytes[start..end]
    }

    /// Removes all from the last `marker` on, and gives that. It is for a pipe from which no more will come.
    pub fn take_end_from(&mut self, marker: &[u8]) -> Option<Vec<u8>> {
        let start = self.taken + memchr::memmem::rfind(self.unread(), marker)?;
        self.searched = self.taken;
        Some(self.bytes.split_off(start))
    }

    fn find(&self, marker: &[u8]) -> Option<usize> {
        // Most cases print nothing, and a search takes time to set up.
        if self.unread().starts_with(marker) {
            return Some(0);
        }
        memchr::memmem::find(self.unread(), marker)
    }

    /// Frees what has been taken. This moves the rest, so it is done once for many takes.
    pub fn discard_taken(&mut self) {
        self.bytes.drain(..self.taken);
        self.searched -= self.taken;
        self.taken = 0;
    }

    pub fn clear(&mut self) {
        self.bytes.clear();
        self.taken = 0;
        self.searched = 0;
    }
}

/// Requests on their way into a pipe, one to a line.
pub struct Outbox<'a> {
    waiting: &'a [&'a str],
    buffer: Vec<u8>,
    /// How much of `buffer` is in the pipe.
    sent: usize,
}

impl<'a> Outbox<'a> {
    pub fn new(requests: &'a [&'a str]) -> Self {
        Self { waiting: requests, buffer: Vec::new(), sent: 0 }
    }

    /// Adds a line behind the requests that have been begun.
    pub fn add(&mut self, line: &str) {
        self.buffer.extend_from_slice(line.as_bytes());
        self.buffer.push(b'\n');
    }

    /// Writes what the pipe takes, and tells whether more is waiting.
    pub fn send(&mut self, pipe: &mut PipeWriter) -> bool {
        loop {
            if self.sent == self.buffer.len() {
                self.refill();
            }
            match pipe.write(&self.buffer[self.sent..]) {
                Ok(0) => return false,
                Ok(count) => self.sent += count,
                // A broken pipe means a dead worker, which the replies will show.
                Err(error) => return error.kind() == io::ErrorKind::WouldBlock,
            }
        }
    }

    fn refill(&mut self) {
        self.buffer.clear();
        self.sent = 0;
        while self.buffer.len() < FULL_WRITE {
            let Some((request, rest)) = self.waiting.split_first() else { break };
            self.add(request);
            self.waiting = rest;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge_runtime::Random;

    #[test]
    fn lines_come_out_whole_however_they_arrive() {
        for seed in 0..50 {
            let mut random = Random::new(seed);
            let text = random.word(300, "abc\n") + "\n";
            let (mut inbox, mut writer) = Inbox::open().unwrap();
            let mut lines = Vec::new();
            for piece in text.as_bytes().chunks(1 + random.below(20)) {
                writer.write_all(piece).unwrap();
                inbox.receive();
                while let Some(line) = inbox.take_line() {
                    lines.push(String::from_utf8(line.to_vec()).unwrap());
                }
                if random.chance(0.5) {
                    inbox.discard_taken();
                }
            }
            assert_eq!(lines, Vec::from_iter(text.lines()), "seed {seed}");
        }
    }

    #[test]
    fn a_marker_keeps_the_prints_of_cases_apart() {
        let (mut inbox, mut writer) = Inbox::open().unwrap();
        writer.write_all(b"one<>").unwrap();
        assert_eq!(inbox.take_until(b"<>"), b"one");
        writer.write_all(b"<>three<>unfinished<").unwrap();
        assert_eq!(inbox.take_until(b"<>"), b"");
        assert_eq!(inbox.take_until(b"<>"), b"three");
        assert_eq!(inbox.take_until(b"<>"), b"unfinished<");
        assert!(inbox.unread().is_empty());
    }

    #[test]
    fn an_inbox_is_closed_only_once_its_writer_is_gone() {
        let (mut inbox, writer) = Inbox::open().unwrap();
        inbox.receive();
        assert!(!inbox.is_closed());
        drop(writer);
        // Another test's child may hold a copy of the writer between its fork and its exec.
        wait_for(&[&inbox], None, Duration::from_secs(10));
        inbox.receive();
        assert!(inbox.is_closed());
    }

    #[test]
    fn requests_larger_than_the_pipe_arrive_in_order() {
        let large = "x".repeat(3 << 20);
        let requests = ["first", &large, "", "last"];
        let (mut inbox, mut writer) = Inbox::open().unwrap();
        never_block(&writer).unwrap();
        let mut outbox = Outbox::new(&requests);
        while outbox.send(&mut writer) {
            inbox.receive();
        }
        inbox.receive();
        assert!(inbox.unread() == format!("first\n{large}\n\nlast\n").as_bytes());
    }
}
