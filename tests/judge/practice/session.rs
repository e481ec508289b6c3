//! A running `watch` or `mock`, whose output is read as it comes.

use crate::children::{child_of, wait_until};
use crate::harness::Project;
use std::fs;
use std::io::{self, Read, Write};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::Duration;

/// Only a broken `watch` is ever waited for this long.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Watch {
    pub process: Child,
    output: Receiver<Vec<u8>>,
    seen: Vec<u8>,
    /// How much of `seen` has been expected.
    used: usize,
}

impl Watch {
    pub fn start(project: &Project, arguments: &[&str], keys: impl Into<Stdio>) -> Self {
        Self::of_command(project, &[&["watch"], arguments].concat(), keys)
    }

    pub fn of_command(project: &Project, arguments: &[&str], keys: impl Into<Stdio>) -> Self {
        let ((mut reader, writer), (sender, output)) = (io::pipe().unwrap(), channel());
        let mut command = project.command(arguments);
        let process = command.stdin(keys).stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        std::thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(count @ 1..) = reader.read(&mut buffer) {
                _ = sender.send(buffer[..count].to_vec());
            }
        });
        Self { process, output, seen: Vec::new(), used: 0 }
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) -> &mut Self {
        loop {
            if let Some(at) = memchr::memmem::find(&self.seen[self.used..], text.as_bytes()) {
                self.used += at + text.len();
                return self;
            }
            let Ok(more) = self.output.recv_timeout(PATIENCE) else { panic!("no {text:?} in\n{}", self.text()) };
            self.seen.extend(more);
        }
    }

    pub fn text(&self) -> String {
        String::from_utf8_lossy(&self.seen).into_owned()
    }

    pub fn press(&mut self, key: &str) -> &mut Self {
        self.process.stdin.as_ref().unwrap().write_all(key.as_bytes()).unwrap();
        self
    }

    /// The worker's process id, once it is running.
    pub fn stuck_worker(&self) -> u32 {
        wait_until(|| child_of(self.process.id(), "/worker"))
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

pub fn save_atomically(project: &Project, path: &str, text: &str) {
    let aside = format!("{path}.tmp");
    fs::rename(project.write(&aside, text).path(&aside), project.path(path)).unwrap();
}
