//! The worker loop. The engine's `process/worker.rs` describes the protocol.

use super::meter::{self, Figures};
use super::{Call, write_text};
use std::backtrace::Backtrace;
use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::os::fd::FromRawFd;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::process::exit;
use std::sync::Mutex;

pub const REQUEST_FD: i32 = 3;
pub const REPLY_FD: i32 = 4;

/// Printed after each case, so that one pipe keeps the prints of many cases apart.
pub const END_OF_PRINTS: &[u8] = b"\x1e\x01end of case\x02\x1e";

/// For a worker that is started without `JUDGE_STACK_BYTES`.
const DEFAULT_STACK_BYTES: u64 = 128 << 20;

/// How a place in the solution starts, and one in a neighbour of it.
const USERS_FILES: [&str; 2] = ["solution.rs:", "neighbours/"];

static FIRST_PANIC: Mutex<String> = Mutex::new(String::new());

fn setting(name: &str) -> Option<u64> {
    std::env::var(name).ok()?.parse().ok()
}

/// Answers requests until the judge closes the pipe.
pub fn serve(answer: fn(&mut Call)) -> ! {
    panic::set_hook(Box::new(remember_panic));
    if let Some(limit) = setting("JUDGE_STEP_LIMIT") {
        meter::measure_growth(limit);
    }
    // The main thread's stack cannot be given a size from here.
    let stack_bytes = setting("JUDGE_STACK_BYTES").unwrap_or(DEFAULT_STACK_BYTES);
    let builder = std::thread::Builder::new().stack_size(stack_bytes as usize);
    let Ok(thread) = builder.spawn(move || answer_requests(answer)) else { exit(1) };
    match thread.join() {
        Ok(Ok(())) => exit(0),
        _ => exit(1),
    }
}

fn remember_panic(panic: &PanicHookInfo) {
    let message = message_of(panic);
    let place = place_of(panic);
    if let Ok(mut first) = FIRST_PANIC.lock()
        && first.is_empty()
    {
        *first = format!("panicked at {place}: {message}");
    }
}

fn take_first_panic() -> String {
    match FIRST_PANIC.lock() {
        Ok(mut first) => std::mem::take(&mut *first),
        Err(_) => String::new(),
    }
}

fn message_of<'a>(panic: &'a PanicHookInfo) -> &'a str {
    let payload = panic.payload();
    if let Some(message) = payload.downcast_ref::<&str>() {
        message
    } else if let Some(message) = payload.downcast_ref::<String>() {
        message
    } else {
        "no message"
    }
}

fn place_of(panic: &PanicHookInfo) -> String {
    let place = panic.location().map(ToString::to_string).unwrap_or_default();
    if USERS_FILES.iter().any(|start| place.starts_with(start)) || setting("JUDGE_BACKTRACE").is_none() {
        return place;
    }
    // A panic inside the standard library is traced back to the solution's own line.
    let trace = Backtrace::force_capture().to_string();
    for line in trace.lines() {
        if let Some(start) = USERS_FILES.iter().find_map(|start| line.find(start)) {
            return line[start..].to_owned();
        }
    }
    place
}

fn answer_requests(answer: fn(&mut Call)) -> io::Result<()> {
    // SAFETY: the judge opens both descriptors for the worker, and nothing else owns them.
    let [requests, mut replies] = [REQUEST_FD, REPLY_FD].map(|number| unsafe { File::from_raw_fd(number) });
    let mut requests = BufReader::with_capacity(1 << 16, requests);
    // Every request reuses these, so that a small case allocates nothing.
    let mut request = String::new();
    let mut value = String::new();
    let mut reply = String::new();
    while requests.read_line(&mut request)? > 0 {
        let mut call = Call::new(&request, &mut value);
        let ended = panic::catch_unwind(AssertUnwindSafe(|| answer(&mut call)));
        call.finish();
        // Taken even after an answer, because the solution may have caught a panic of its own.
        let panic = take_first_panic();
        if ended.is_ok() {
            let Figures { nanoseconds, heap_bytes, steps, stack_bytes } = call.meter.figures();
            _ = write!(reply, "ok {nanoseconds} {heap_bytes} {steps} {stack_bytes} {value}");
        } else {
            write_crash(call.index, &panic, &mut reply);
        }
        reply.push('\n');
        // A solution that has closed its standard output still gets its reply sent.
        _ = end_prints();
        replies.write_all(reply.as_bytes())?;
        request.clear();
        value.clear();
        reply.clear();
    }
    Ok(())
}

fn write_crash(call_index: Option<usize>, message: &str, reply: &mut String) {
    match call_index {
        Some(index) => _ = write!(reply, "err {index} "),
        None => reply.push_str("err - "),
    }
    write_text(message, reply);
}

fn end_prints() -> io::Result<()> {
    let mut prints = io::stdout();
    prints.write_all(END_OF_PRINTS)?;
    prints.flush()
}
