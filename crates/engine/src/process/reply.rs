//! How a request ended. A worker runs a user's code, so nothing in its reply is trusted.

use judge_model::support::text::shortened;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

/// Of a case's prints, this much of the start and as much of the end are kept.
const KEPT_PRINTS: usize = 8 << 10;

/// What a worker measured. Zero where it could not.
#[derive(Clone, Copy, Debug, Default)]
pub struct Figures {
    pub time: Duration,
    pub heap: u64,
    pub steps: u64,
    pub stack: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Ending {
    /// Text that should be JSON of the answer's type.
    Answer(String),
    /// `call` is the index of the design call that was running.
    Crash {
        message: String,
        call: Option<usize>,
    },
    /// Each with a sentence that states the limit.
    OverTime(String),
    OverMemory(String),
    OverOutput(String),
}

#[derive(Clone, Debug)]
pub struct Reply {
    pub ending: Ending,
    pub figures: Figures,
    pub prints: String,
}

impl Ending {
    /// What went wrong; nothing for an answer.
    pub fn complaint(&self) -> &str {
        match self {
            Self::Answer(_) => "",
            Self::Crash { message, .. }
            | Self::OverTime(message)
            | Self::OverMemory(message)
            | Self::OverOutput(message) => message,
        }
    }

    pub(super) fn crash(message: impl Into<String>) -> Self {
        Self::Crash { message: message.into(), call: None }
    }

    /// Reads one line of the protocol.
    pub fn read(line: &[u8]) -> (Self, Figures) {
        let read = || {
            let (kind, rest) = std::str::from_utf8(line).ok()?.split_once(' ')?;
            if kind == "err" {
                let (call, message) = rest.split_once(' ')?;
                let message = shortened(&serde_json::from_str::<String>(message).ok()?, KEPT_PRINTS);
                return Some((Self::Crash { message, call: call.parse().ok() }, Figures::default()));
            }
            let mut fields = rest.splitn(5, ' ');
            let mut number = || fields.next()?.parse::<u64>().ok().map(|number| number.min(1 << 50));
            let figures =
                Figures { time: Duration::from_nanos(number()?), heap: number()?, steps: number()?, stack: number()? };
            Some((Self::Answer(fields.next().filter(|_| kind == "ok")?.into()), figures))
        };
        read().unwrap_or_else(|| (Self::crash("the solution wrote to the judge's own channel"), Figures::default()))
    }

    /// For a worker that died, and left no better account in its prints.
    pub(super) fn of_death(status: ExitStatus) -> Self {
        Self::crash(match (status.code(), status.signal()) {
            (Some(code), _) => format!("the solution ended without an answer (exit code {code})"),
            (_, Some(libc::SIGSEGV | libc::SIGBUS)) => {
                "segmentation fault: the solution used memory that is not its own".into()
            }
            (_, Some(libc::SIGABRT)) => "the solution aborted".into(),
            (_, signal) => format!("the solution ended without an answer (signal {})", signal.unwrap_or(0)),
        })
    }
}

pub(super) fn kept_prints(bytes: &[u8]) -> String {
    if bytes.len() <= 2 * KEPT_PRINTS {
        return String::from_utf8_lossy(bytes).into_owned();
    }
    let [start, end] = [&bytes[..KEPT_PRINTS], &bytes[bytes.len() - KEPT_PRINTS..]].map(String::from_utf8_lossy);
    format!("{start}\n… {} bytes left out …\n{end}", bytes.len() - 2 * KEPT_PRINTS)
}
