//! A line at the foot of a terminal, for work that takes more than a moment. A log never gets one.

use crate::report::progress::WorkDone;
use std::io::{self, IsTerminal, Write};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Quicker work would only make the bar flicker.
const DELAY: Duration = Duration::from_secs(1);
const REDRAW_INTERVAL: Duration = Duration::from_millis(100);
const ERASE_LINE: &str = "\r\x1b[K";

/// Whoever writes to the terminal holds this, so that the bar is never drawn into other text.
static IS_DRAWN: Mutex<bool> = Mutex::new(false);

/// It is erased when it is dropped.
pub struct ProgressBar {
    work: Arc<Mutex<WorkDone>>,
    /// The thread that draws, and the channel that stops it.
    painter: Option<(JoinHandle<()>, Sender<()>)>,
}

impl ProgressBar {
    /// `verb` is as in "judged 3 of 8".
    pub fn start(verb: &'static str, total: usize) -> Self {
        let work = Arc::new(Mutex::new(WorkDone { verb, done: 0, total, detail: None }));
        let can_redraw = io::stderr().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        if !can_redraw {
            return Self { work, painter: None };
        }
        let (stop, stopped) = mpsc::channel();
        let shared = work.clone();
        let start = Instant::now();
        let painter = thread::spawn(move || {
            while stopped.recv_timeout(REDRAW_INTERVAL) == Err(RecvTimeoutError::Timeout) {
                if start.elapsed() >= DELAY {
                    let work = lock(&shared).clone();
                    draw(&work, start.elapsed());
                }
            }
        });
        Self { work, painter: Some((painter, stop)) }
    }

    pub fn advance(&self, done: usize, total: usize) {
        let mut work = lock(&self.work);
        *work = WorkDone { done, total, detail: None, ..*work };
    }

    /// Says more of the step that is under way.
    pub fn describe(&self, detail: String) {
        lock(&self.work).detail = Some(detail);
    }
}

impl Drop for ProgressBar {
    fn drop(&mut self) {
        if let Some((painter, stop)) = self.painter.take() {
            drop(stop);
            _ = painter.join();
            without_bar(|| {});
        }
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

fn draw(work: &WorkDone, elapsed: Duration) {
    let width = super::terminal_width(io::stderr()).filter(|&columns| columns > 0).unwrap_or(super::USUAL_WIDTH);
    let mut is_drawn = lock(&IS_DRAWN);
    _ = io::stderr().write_all(format!("{ERASE_LINE}{}", work.line(elapsed, width)).as_bytes());
    *is_drawn = true;
}

/// Erases the bar, and keeps it away for as long as `write` takes.
pub(super) fn without_bar<T>(write: impl FnOnce() -> T) -> T {
    let mut is_drawn = lock(&IS_DRAWN);
    if *is_drawn {
        _ = io::stderr().write_all(ERASE_LINE.as_bytes());
        *is_drawn = false;
    }
    write()
}
