//! Measures from outside what a worker spends on the request in hand. `limits.rs` decides whether that is too much.

use super::Footprint;
use super::connection::Connection;
use std::time::{Duration, Instant};

/// How often a worker is measured.
pub const TICK: Duration = Duration::from_millis(10);

/// A longer gap between two looks at a child means that the judge was stopped, and the child with it.
const LONGEST_GAP: Duration = Duration::from_millis(200);

/// The wall clock, without the time for which the judge was stopped. It must be read at every tick.
pub struct Stopwatch {
    last_read: Instant,
    elapsed: Duration,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { last_read: Instant::now(), elapsed: Duration::ZERO }
    }

    pub fn read(&mut self) -> Duration {
        let now = Instant::now();
        self.elapsed += LONGEST_GAP.min(now - self.last_read);
        self.last_read = now;
        self.elapsed
    }
}

/// A measurement, taken while `request` was the first without a reply.
pub struct Sample {
    pub request: usize,
    footprint: Footprint,
}

/// What one request has cost since it was first sampled.
pub struct Spent {
    pub wall_time: Duration,
    pub processor_time: Duration,
    pub resident_bytes: u64,
    pub threads: u64,
}

/// Both clocks, as they stood when `request` was first sampled.
struct Start {
    request: usize,
    stopwatch: Stopwatch,
    processor_time: Duration,
}

pub struct Monitor {
    last_recorded: Instant,
    start: Option<Start>,
}

impl Monitor {
    pub fn new() -> Self {
        Self { last_recorded: Instant::now(), start: None }
    }

    /// None until a tick has passed, because reading the figures costs more than most requests do.
    pub fn sample(&self, connection: &Connection, request: usize) -> Option<Sample> {
        if self.last_recorded.elapsed() < TICK {
            return None;
        }
        Some(Sample { request, footprint: connection.footprint() })
    }

    /// Takes a sample whose request still has no reply.
    pub fn record(&mut self, Sample { request, footprint }: Sample) -> Spent {
        self.last_recorded = Instant::now();
        self.start.take_if(|start| start.request != request);
        let new_start = Start { request, stopwatch: Stopwatch::start(), processor_time: footprint.processor };
        let start = self.start.get_or_insert(new_start);
        Spent {
            wall_time: start.stopwatch.read(),
            processor_time: footprint.processor.saturating_sub(start.processor_time),
            resident_bytes: footprint.resident,
            threads: footprint.threads,
        }
    }
}
