//! Asks the judge's oracle, in the middle of a call.

use super::decode::{Decode, Reader};
use super::encode::{Encode, write_text};
use super::{REPLY_FD, REQUEST_FD};
use std::fs::File;
use std::io::{self, Read, Write};
use std::mem::ManuallyDrop;
use std::os::fd::FromRawFd;

/// What the line of a question starts with.
pub const ASK: &str = "ask ";

pub struct Question(String);

impl Question {
    pub fn new(method: &str) -> Self {
        let mut line = format!("{ASK}[");
        write_text(method, &mut line);
        Self(line)
    }

    pub fn with<T: Encode>(mut self, argument: T) -> Self {
        self.0.push(',');
        argument.encode(&mut self.0);
        self
    }

    pub fn ask<T: Decode>(self) -> T {
        // The judge has gone, or has stopped listening.
        let Ok(response) = exchange(self.0 + "]\n") else { std::process::exit(1) };
        Reader::new(&response).record(Reader::field)
    }
}

/// The judge sends these problems one request at a time, so the worker loop has buffered nothing.
fn exchange(question: String) -> io::Result<String> {
    // SAFETY: the worker loop keeps both descriptors open, and they are not closed here.
    let [mut from_judge, mut to_judge] =
        [REQUEST_FD, REPLY_FD].map(|number| ManuallyDrop::new(unsafe { File::from_raw_fd(number) }));
    to_judge.write_all(question.as_bytes())?;
    let mut response = Vec::new();
    let mut chunk = [0; 256];
    while !response.ends_with(b"\n") {
        match from_judge.read(&mut chunk)? {
            0 => return Err(io::ErrorKind::UnexpectedEof.into()),
            count => response.extend_from_slice(&chunk[..count]),
        }
    }
    String::from_utf8(response).map_err(io::Error::other)
}
