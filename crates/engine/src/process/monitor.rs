//! Measures from outside what a worker spends on the request in hand. `limits.rs` decides whether that is too much.

use super::Footprint;
use super::connection::Connection;
use std::time::{Duration, Instant};

/// How often a worker is measured.
pub const TICK: Duration = Duration::from_millis(10);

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
    instant: Instant,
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
        let now = Instant::now();
        self.last_recorded = now;
        let start = match &self.start {
            Some(start) if start.request == request => start,
            _ => self.start.insert(Start { request, instant: now, processor_time: footprint.processor }),
        };
        Spent {
            wall_time: now - start.instant,
            processor_time: footprint.processor.saturating_sub(start.processor_time),
            resident_bytes: footprint.resident,
            threads: footprint.threads,
        }
    }
}
