//! The limits that a worker is held to. Each check gives the ending of a request that has broken one.

use super::connection::Connection;
use super::monitor::Spent;
use super::{Ending, Figures, Program, platform};
use judge_model::support::text::duration;
use std::time::Duration;

const MOST_PRINTS: usize = 8 << 20;
/// Room for the prints of a later case, which may overtake a long reply.
const PRINTS_SLACK: usize = 2 << 20;
/// A solution that runs out of time after printing this much is held to be flooding.
const FLOOD: usize = 256 << 10;
const LONGEST_REPLY: usize = 64 << 20;
const MOST_THREADS: u64 = 512;
/// Processor time beyond the limit, for starting up and for reading and writing values.
const GRACE: Duration = Duration::from_millis(250);
/// A worker also sleeps while it waits for the judge, so it is stalled only if it stays silent this long.
const SILENCE: Duration = Duration::from_millis(50);

/// The limits on one request.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub time: Duration,
    pub memory: u64,
}

/// A budget, with the allowances that one program's language gets.
#[derive(Clone)]
pub struct Limits {
    pub time: Duration,
    /// As the problem states it.
    pub memory: u64,
    /// With what the language's runtime needs.
    pub total_memory: u64,
    grace: Duration,
}

impl Limits {
    pub fn new(budget: Budget, program: &Program) -> Self {
        let time = budget.time.mul_f64(program.time_factor);
        Self {
            time,
            memory: budget.memory,
            total_memory: budget.memory + program.extra_memory,
            grace: GRACE.mul_f64(program.time_factor).min(time * 2) + Duration::from_secs(program.extra_seconds.into()),
        }
    }

    /// For a request that has its reply, and may have broken a limit between two samples.
    pub fn check_reply(&self, connection: &Connection, figures: Figures, printed: usize) -> Option<Ending> {
        if printed > MOST_PRINTS {
            return Some(over_prints());
        }
        if figures.time > self.time {
            return Some(self.over_time(printed));
        }
        // Memory that is reserved and never touched is free, as on LeetCode.
        if figures.heap > self.total_memory && connection.footprint().peak_resident > self.total_memory {
            return Some(self.over_memory());
        }
        None
    }

    /// For what a request has written so far.
    pub fn check_output(&self, connection: &Connection) -> Option<Ending> {
        if connection.replies.unread().len() > LONGEST_REPLY {
            return Some(Ending::OverOutput(format!("the answer is over the limit of {} MB", LONGEST_REPLY >> 20)));
        }
        if connection.prints.unread().len() > MOST_PRINTS + PRINTS_SLACK {
            return Some(over_prints());
        }
        None
    }

    /// For what a request has spent so far.
    pub fn check_spent(&self, connection: &Connection, spent: &Spent) -> Option<Ending> {
        if spent.resident_bytes > self.total_memory {
            return Some(self.over_memory());
        }
        if spent.threads > MOST_THREADS {
            return Some(Ending::crash(format!("started over the limit of {MOST_THREADS} threads")));
        }
        if spent.processor_time > self.time + self.grace {
            return Some(self.over_time(connection.prints.unread().len()));
        }
        if self.is_stalled(connection, spent.wall_time) {
            let limit = duration(self.wall_time());
            return Some(Ending::OverTime(format!("over the wall-clock limit of {limit}: it sleeps or waits")));
        }
        None
    }

    fn wall_time(&self) -> Duration {
        self.time * 2 + Duration::from_secs(1)
    }

    fn is_stalled(&self, connection: &Connection, waited: Duration) -> bool {
        if waited <= self.wall_time() {
            return false;
        }
        // A solution that waits for a core is not at fault, so it gets far longer than one that sleeps.
        if waited <= self.wall_time() * 20 && platform::wants_processor(connection.process.id()) {
            return false;
        }
        connection.stays_silent_for(SILENCE)
    }

    fn over_time(&self, printed: usize) -> Ending {
        let limit = duration(self.time);
        if printed > FLOOD {
            Ending::OverOutput(format!("still printing when the time limit of {limit} ran out"))
        } else {
            Ending::OverTime(format!("over the CPU time limit of {limit}"))
        }
    }

    pub fn over_memory(&self) -> Ending {
        Ending::OverMemory(format!("over the memory limit of {} MB", self.memory >> 20))
    }
}

fn over_prints() -> Ending {
    Ending::OverOutput(format!("printed over the output limit of {} MB", MOST_PRINTS >> 20))
}
