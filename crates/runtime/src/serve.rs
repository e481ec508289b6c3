//! The worker loop. The engine's `process/worker.rs` describes the protocol.

use super::{Call, meter, write_text};
use std::fmt::Write as _;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::os::fd::FromRawFd;
use std::panic::{self, AssertUnwindSafe, PanicHookInfo};
use std::sync::Mutex;

pub const REQUEST_FD: i32 = 3;
pub const REPLY_FD: i32 = 4;

/// Printed after each case, so that one pipe keeps the prints of many cases apart.
pub const END_OF_PRINTS: &[u8] = b"\x1e\x01end of case\x02\x1e";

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
    let served = std::thread::Builder::new()
        .stack_size(setting("JUDGE_STACK_BYTES").unwrap_or(1 << 27) as usize)
        .spawn(move || answer_requests(answer))
        .map(|thread| thread.join());
    std::process::exit(i32::from(!matches!(served, Ok(Ok(Ok(()))))))
}

fn remember_panic(panic: &PanicHookInfo) {
    let payload = panic.payload();
    let message = (payload.downcast_ref::<&str>().copied())
        .or(payload.downcast_ref::<String>().map(String::as_str))
        .unwrap_or("no message");
    let mut place = panic.location().map(ToString::to_string).unwrap_or_default();
    // A panic inside the standard library is traced back to the solution's own line.
    if !place.starts_with("solution.rs") && setting("JUDGE_BACKTRACE").is_some() {
        let trace = std::backtrace::Backtrace::force_capture().to_string();
        let own_frame = |line: &str| Some(line[line.find("solution.rs:")?..].to_owned());
        place = trace.lines().find_map(own_frame).unwrap_or(place);
    }
    if let Ok(mut first) = FIRST_PANIC.lock()
        && first.is_empty()
    {
        *first = format!("panicked at {place}: {message}");
    }
}

fn answer_requests(answer: fn(&mut Call)) -> io::Result<()> {
    // SAFETY: the judge opens both descriptors for the worker, and nothing else owns them.
    let (requests, mut replies) = unsafe { (File::from_raw_fd(REQUEST_FD), File::from_raw_fd(REPLY_FD)) };
    let mut requests = BufReader::with_capacity(1 << 16, requests);
    let (mut request, mut value, mut reply) = (String::new(), String::new(), String::new());
    while requests.read_line(&mut request)? > 0 {
        let mut call = Call::new(&request, &mut value);
        let ended = panic::catch_unwind(AssertUnwindSafe(|| answer(&mut call)));
        call.finish();
        let panic = FIRST_PANIC.lock().map(|mut first| std::mem::take(&mut *first));
        if ended.is_ok() {
            let [time, heap, steps, stack] = call.meter.figures();
            _ = write!(reply, "ok {time} {heap} {steps} {stack} {value}");
        } else {
            let index = call.index.map_or("-".to_owned(), |index| index.to_string());
            _ = write!(reply, "err {index} ");
            write_text(&panic.unwrap_or_default(), &mut reply);
        }
        reply.push('\n');
        let mut prints = io::stdout();
        _ = prints.write_all(END_OF_PRINTS).and_then(|()| prints.flush());
        replies.write_all(reply.as_bytes())?;
        for buffer in [&mut request, &mut value, &mut reply] {
            buffer.clear();
        }
    }
    Ok(())
}
