//! How a request ended. A worker runs a user's code, so nothing in its reply is trusted.

use judge_model::support::text::shortened;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;
use std::time::Duration;

/// Of a case's prints, this much of the start and as much of the end are kept.
const KEPT_PRINTS: usize = 8 << 10;
/// Figures are capped, so that adding up forged ones cannot overflow.
const LARGEST_FIGURE: u64 = 1 << 50;

/// Every driver has these words in its message for one.
pub const STACK_OVERFLOW: &str = "stack overflow";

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
    /// It asked the oracle too often, or asked what it may not.
    BadQuestion(String),
}

#[derive(Clone, Debug)]
pub struct Reply {
    pub ending: Ending,
    pub figures: Figures,
    pub prints: String,
}

impl Ending {
    /// What went wrong; nothing for an answer.
    pub fn failure_message(&self) -> &str {
        match self {
            Self::Answer(_) => "",
            Self::Crash { message, .. }
            | Self::OverTime(message)
            | Self::OverMemory(message)
            | Self::OverOutput(message)
            | Self::BadQuestion(message) => message,
        }
    }

    pub(super) fn crash(message: impl Into<String>) -> Self {
        Self::Crash { message: message.into(), call: None }
    }

    /// Reads one line of the protocol.
    pub fn read(line: &[u8]) -> (Self, Figures) {
        match read_line(line) {
            Some(reply) => reply,
            None => (Self::crash("the solution wrote to the judge's own channel"), Figures::default()),
        }
    }

    /// For a worker that died, and left no better account in its prints.
    pub(super) fn of_death(status: ExitStatus) -> Self {
        if let Some(code) = status.code() {
            return Self::crash(format!("the solution ended without an answer (exit code {code})"));
        }
        match status.signal().unwrap_or(0) {
            libc::SIGSEGV | libc::SIGBUS => {
                Self::crash("segmentation fault: the solution used memory that is not its own")
            }
            libc::SIGABRT => Self::crash("the solution aborted"),
            signal => Self::crash(format!("the solution ended without an answer (signal {signal})")),
        }
    }
}

fn read_line(line: &[u8]) -> Option<(Ending, Figures)> {
    let line = std::str::from_utf8(line).ok()?;
    match line.split_once(' ')? {
        ("ok", fields) => read_answer(fields),
        ("err", fields) => Some((read_crash(fields)?, Figures::default())),
        _ => None,
    }
}

/// `NANOSECONDS HEAP_BYTES STEPS STACK_BYTES ANSWER_AS_JSON`
fn read_answer(fields: &str) -> Option<(Ending, Figures)> {
    let mut fields = fields.splitn(5, ' ');
    let time = Duration::from_nanos(read_figure(fields.next()?)?);
    let heap = read_figure(fields.next()?)?;
    let steps = read_figure(fields.next()?)?;
    let stack = read_figure(fields.next()?)?;
    let answer = fields.next()?;
    Some((Ending::Answer(answer.into()), Figures { time, heap, steps, stack }))
}

fn read_figure(field: &str) -> Option<u64> {
    let figure: u64 = field.parse().ok()?;
    Some(figure.min(LARGEST_FIGURE))
}

/// `CALL_INDEX_OR_DASH MESSAGE_AS_JSON`
fn read_crash(fields: &str) -> Option<Ending> {
    let (call, message) = fields.split_once(' ')?;
    let message: String = serde_json::from_str(message).ok()?;
    Some(Ending::Crash { message: shortened(&message, KEPT_PRINTS), call: call.parse().ok() })
}

pub(super) fn kept_prints(bytes: &[u8]) -> String {
    if bytes.len() <= 2 * KEPT_PRINTS {
        return String::from_utf8_lossy(bytes).into_owned();
    }
    let start = String::from_utf8_lossy(&bytes[..KEPT_PRINTS]);
    let end = String::from_utf8_lossy(&bytes[bytes.len() - KEPT_PRINTS..]);
    format!("{start}\n… {} bytes left out …\n{end}", bytes.len() - 2 * KEPT_PRINTS)
}

#[cfg(test)]
mod tests {
    use super::*;
    use judge_runtime::{Random, write_text};

    fn ending(line: &str) -> Ending {
        Ending::read(line.as_bytes()).0
    }

    #[test]
    fn an_answer_comes_back_with_its_figures_and_its_spaces() {
        let mut random = Random::new(1);
        for _ in 0..500 {
            let [nanos, heap, steps, stack] = std::array::from_fn(|_| random.bits() >> 20);
            let length = random.below(20);
            let answer = random.word(length, "[]\",1 é");
            let (ending, figures) = Ending::read(format!("ok {nanos} {heap} {steps} {stack} {answer}").as_bytes());
            assert_eq!(ending, Ending::Answer(answer));
            assert_eq!(figures.time, Duration::from_nanos(nanos));
            assert_eq!([figures.heap, figures.steps, figures.stack], [heap, steps, stack]);
        }
    }

    #[test]
    fn a_crash_comes_back_with_its_message_and_its_call() {
        let mut random = Random::new(2);
        for call in 0..200 {
            let message = random.word(call % 30, "ok \"\\\n\t\0é");
            let mut json = String::new();
            write_text(&message, &mut json);
            assert_eq!(ending(&format!("err - {json}")), Ending::crash(&message));
            assert_eq!(ending(&format!("err {call} {json}")), Ending::Crash { message, call: Some(call) });
        }
    }

    #[test]
    fn a_malformed_line_is_never_an_answer() {
        let lines: [&[u8]; 13] = [
            b"",
            b"ok",
            b"ok 1 2 3 4",
            b"ok 1 2 3 true",
            b"ok 1 2 3 -4 true",
            b"ok 1.5 2 3 4 true",
            b"ok  1 2 3 4 true",
            b"ok 18446744073709551616 2 3 4 true",
            b"ok 1 2 3 4 \"\xff\"",
            b"OK 1 2 3 4 true",
            b"err 1 2 3 4 true",
            b"err - unquoted",
            b"err \"no call\"",
        ];
        for line in lines {
            let expected = Ending::crash("the solution wrote to the judge's own channel");
            assert_eq!(Ending::read(line).0, expected, "{}", line.escape_ascii());
        }
    }

    #[test]
    fn forged_figures_and_messages_are_capped() {
        let (_, figures) = Ending::read(format!("ok 0 {} 0 0 null", u64::MAX).as_bytes());
        assert_eq!(figures.heap, LARGEST_FIGURE);
        let crash = ending(&format!("err - \"{}\"", "x".repeat(100_000)));
        assert_eq!(crash.failure_message().chars().count(), KEPT_PRINTS);
    }

    #[test]
    fn long_prints_lose_only_their_middle() {
        let start = "a".repeat(KEPT_PRINTS);
        let end = "z".repeat(KEPT_PRINTS);
        assert_eq!(kept_prints(format!("{start}{end}").as_bytes()), format!("{start}{end}"));
        assert_eq!(kept_prints(format!("{start}mmm{end}").as_bytes()), format!("{start}\n… 3 bytes left out …\n{end}"));
    }

    #[test]
    fn a_death_is_named_by_its_exit_code_or_signal() {
        for (wait_status, words) in [
            (0, "(exit code 0)"),
            (7 << 8, "(exit code 7)"),
            (libc::SIGSEGV, "segmentation fault"),
            (libc::SIGBUS, "segmentation fault"),
            (libc::SIGABRT, "aborted"),
            (libc::SIGKILL, "(signal 9)"),
        ] {
            let ending = Ending::of_death(ExitStatus::from_raw(wait_status));
            assert!(ending.failure_message().contains(words), "{ending:?}");
        }
    }
}
