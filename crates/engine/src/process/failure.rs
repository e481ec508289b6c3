//! Why a request gets no answer, and whether that is the solution's fault or the machine's.

use super::connection::Connection;
use super::limits::Limits;
use super::machine::{Ulimit, was_killed_from_outside};
use super::monitor::Spent;
use super::reply::kept_prints;
use super::{Ending, Program};
use anyhow::Result;
use judge_model::support::machine_error;
use std::os::unix::process::ExitStatusExt;
use std::process::ExitStatus;

pub enum Failure {
    OwnFault(Ending),
    /// It deserves another try.
    KilledFromOutside,
}

/// None while the request in hand may still get its reply. `spent` is there if the process has just been measured.
pub fn find_failure(
    program: &Program,
    limits: &Limits,
    connection: &mut Connection,
    spent: Option<Spent>,
) -> Result<Option<Failure>> {
    if let Some(ending) = limits.check_output(connection) {
        return Ok(Some(Failure::OwnFault(ending)));
    }
    if connection.replies.is_closed() {
        return Ok(Some(cause_of_death(program, limits, connection)?));
    }
    Ok(spent.and_then(|spent| limits.check_spent(connection, &spent)).map(Failure::OwnFault))
}

fn cause_of_death(program: &Program, limits: &Limits, connection: &mut Connection) -> Result<Failure> {
    let Some(status) = connection.process.finish() else {
        return Ok(Failure::OwnFault(Ending::crash("the solution closed the judge's own channel")));
    };
    connection.prints.receive();
    if was_killed_from_outside(status) {
        return Ok(Failure::KilledFromOutside);
    }
    if status.success() {
        return Ok(Failure::OwnFault(Ending::of_death(status)));
    }
    ensure_room_was_given(program, limits, status)?;
    let report = program.death_report_starts.iter().find_map(|start| connection.prints.take_end_from(start.as_bytes()));
    let last_prints = kept_prints(report.as_deref().unwrap_or(connection.prints.unread()));
    Ok(Failure::OwnFault(match (program.cause_of_death)(&last_prints) {
        // Only the judge knows the limit that the message should state.
        Some(Ending::OverMemory(_)) => limits.over_memory(),
        Some(cause) => cause,
        None => Ending::of_death(status),
    }))
}

/// A process that died may have been refused memory or stack that the problem allows it.
fn ensure_room_was_given(program: &Program, limits: &Limits, status: ExitStatus) -> Result<()> {
    // Stacks and growing lists reserve far more than they touch.
    let reserved = 4 * limits.total_memory + (1 << 30);
    let mut dues = vec![(Ulimit::ADDRESS_SPACE, reserved), (Ulimit::DATA, reserved)];
    if status.signal() == Some(libc::SIGSEGV) {
        dues.extend(program.main_stack.map(|bytes| (Ulimit::STACK, bytes)));
    }
    match dues.into_iter().find_map(|(ulimit, due)| ulimit.blame(due, "a solution")) {
        Some(error) => Err(error),
        None => Ok(()),
    }
}

/// A crash for want of one of LeetCode's libraries is no verdict.
pub fn ensure_no_library_is_missing(program: &Program, crash: &Ending) -> Result<()> {
    for library in &program.missing_libraries {
        if crash.failure_message().contains(&format!("cannot find the library {library};")) {
            return Err(missing_library(library));
        }
    }
    Ok(())
}

pub fn missing_library(library: &str) -> anyhow::Error {
    machine_error(format!(
        "a solution needs {library}, which LeetCode has and this machine lacks; install it with `judge doctor --install`"
    ))
}
