//! Shares a long batch between two processes, for a program whose requests cannot affect each other.

use super::{Ending, Reply, Worker};
use crate::concurrency::both;
use anyhow::Result;
use std::ops::ControlFlow;

/// Less than this is done before a second process has started.
const LEAST_BYTES: usize = 512 << 10;
/// Of the replies that wait for their turn.
const MOST_KEPT_BYTES: usize = 64 << 20;

impl Worker {
    /// As `run`, with the same replies in the same order. It may use a second core.
    pub fn run_on_two_cores(
        &mut self,
        requests: &[&str],
        on_reply: &mut dyn FnMut(usize, Reply) -> ControlFlow<()>,
    ) -> Result<()> {
        let middle = if self.program.is_stateless { middle_of(requests) } else { None };
        let Some(middle) = middle else { return self.run(requests, on_reply) };
        let (program, limits, sandbox) = (self.program.clone(), self.limits.clone(), self.sandbox.clone());
        let cancel = self.cancel.branch();
        let run_later_half = || {
            let (program, limits, sandbox, cancel) = (program.clone(), limits.clone(), sandbox.clone(), cancel.clone());
            Self { program, limits, sandbox, cancel, idle: None }.replies_until_failure(&requests[middle..])
        };
        let mut is_stopped = false;
        let run_earlier_half = || {
            let result = self.run(&requests[..middle], &mut |index, reply| {
                let flow = on_reply(index, reply);
                is_stopped = flow.is_break();
                flow
            });
            if is_stopped || result.is_err() {
                cancel.cancel();
            }
            result
        };
        let (result, later_replies) = both(2, run_earlier_half, run_later_half);
        if is_stopped || result.is_err() {
            return result;
        }

        let mut next = middle;
        for reply in later_replies {
            if on_reply(next, reply).is_break() {
                return Ok(());
            }
            next += 1;
        }
        self.run(&requests[next..], &mut |index, reply| on_reply(next + index, reply))
    }

    /// It stops after a failure, which may end the batch. What it leaves is run by the first process.
    fn replies_until_failure(&mut self, requests: &[&str]) -> Vec<Reply> {
        let mut replies = Vec::new();
        let mut kept_bytes = 0;
        // An error would meet the first process too, which reports it.
        _ = self.run(requests, &mut |_, reply| {
            let goes_on = match &reply.ending {
                Ending::Answer(answer) => {
                    kept_bytes += answer.len() + reply.prints.len();
                    kept_bytes < MOST_KEPT_BYTES
                }
                _ => false,
            };
            replies.push(reply);
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        replies
    }
}

/// The index that parts the requests into two halves of about equal bytes. None if they are not worth parting.
fn middle_of(requests: &[&str]) -> Option<usize> {
    let total: usize = requests.iter().map(|request| request.len()).sum();
    if total < LEAST_BYTES {
        return None;
    }
    let mut before = 0;
    for (index, request) in requests.iter().enumerate() {
        if index > 0 && before + request.len() / 2 >= total / 2 {
            return Some(index);
        }
        before += request.len();
    }
    None
}
