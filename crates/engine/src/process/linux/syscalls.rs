//! The seccomp filters. A worker may make only the calls listed here; a compiler
//! runs none of the user's code, and is denied only what it has no use for.

use crate::process::machine::OUTSIDE_SIGNALS;
use anyhow::Result;
use libc::*;
use rustix::process::Resource;
use seccompiler::SeccompAction::{Allow, Errno};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
};
use std::collections::BTreeMap;
use std::io;

pub const KNOWN_PROCESSOR: bool = cfg!(any(target_arch = "x86_64", target_arch = "aarch64"));

/// Stands for the child's process id, which is known only after the fork.
const OWN_PID: u32 = 0x7ead_beef;

#[rustfmt::skip]
const WORKER_CALLS: &[c_long] = &[
    // Its own memory.
    SYS_brk, SYS_mmap, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_membarrier,
    // The descriptors that it has, and pipes to itself.
    SYS_read, SYS_readv, SYS_pread64, SYS_write, SYS_writev, SYS_lseek, SYS_close, SYS_dup, SYS_dup3, SYS_pipe2,
    SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    // Finding libraries. Landlock decides what can be opened.
    SYS_fstat, SYS_newfstatat, SYS_statx, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd,
    // Threads, sleep and its own signal handlers.
    SYS_futex, SYS_set_robust_list, SYS_set_tid_address, SYS_rseq, SYS_sched_yield, SYS_sched_getaffinity,
    SYS_nanosleep, SYS_clock_nanosleep, SYS_restart_syscall, SYS_rt_sigaction, SYS_rt_sigprocmask, SYS_rt_sigreturn,
    SYS_sigaltstack, SYS_exit, SYS_exit_group,
    // Harmless facts.
    SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times, SYS_getrusage, SYS_getrandom, SYS_getpid,
    SYS_gettid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid, SYS_getcpu, SYS_uname, SYS_sysinfo, SYS_capget,
    // The filter is in place before the worker itself is executed. A later exec keeps every limit.
    SYS_execve,
    // The other filter answers this one.
    SYS_clone3,
];

#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER_WORKER_CALLS: &[c_long] = &[
    SYS_arch_prctl, SYS_access, SYS_stat, SYS_lstat, SYS_readlink, SYS_poll, SYS_select, SYS_pipe, SYS_dup2,
    SYS_epoll_wait, SYS_time, SYS_getrlimit, SYS_pause,
];
#[cfg(not(target_arch = "x86_64"))]
const OLDER_WORKER_CALLS: &[c_long] = &[];

#[rustfmt::skip]
const NOT_FOR_COMPILERS: &[c_long] = &[
    // The network, which io_uring reaches too.
    SYS_socket, SYS_io_uring_setup,
    // Other processes, and leaving the process group that the judge kills.
    SYS_kill, SYS_tkill, SYS_pidfd_open, SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev, SYS_setsid, SYS_setpgid,
    // What root could do to the machine.
    SYS_mount, SYS_unshare, SYS_setns, SYS_bpf, SYS_reboot, SYS_init_module, SYS_finit_module, SYS_open_by_handle_at,
    // Changes to files that Landlock does not see.
    SYS_fchownat, SYS_truncate, SYS_setxattr,
];

type Rules = BTreeMap<c_long, Vec<SeccompRule>>;

/// One rule for each of `values` that the argument, under `mask`, may equal.
fn when(argument: u8, mask: u32, values: &[u32]) -> Result<Vec<SeccompRule>> {
    let mut rules = Vec::new();
    for &value in values {
        let equal = SeccompCmpOp::MaskedEq(mask.into());
        let condition = SeccompCondition::new(argument, SeccompCmpArgLen::Dword, equal, value.into())?;
        rules.push(SeccompRule::new(vec![condition])?);
    }
    Ok(rules)
}

fn condition(argument: u8, comparison: SeccompCmpOp, value: u32) -> Result<SeccompCondition> {
    Ok(SeccompCondition::new(argument, SeccompCmpArgLen::Dword, comparison, value.into())?)
}

/// `abort` signals its own process. No signal may make it look as if the machine had stopped it.
fn own_signals() -> Result<SeccompRule> {
    let mut conditions = vec![condition(0, SeccompCmpOp::Eq, OWN_PID)?];
    for signal in OUTSIDE_SIGNALS.into_iter().chain([SIGSTOP, SIGTSTP, SIGTTIN, SIGTTOU]) {
        conditions.push(condition(2, SeccompCmpOp::Ne, signal as u32)?);
    }
    Ok(SeccompRule::new(conditions)?)
}

/// Its own limits only. It may not set the one on processor time, at which the kernel would send such a signal.
fn own_limits() -> Result<Vec<SeccompRule>> {
    let is_own = condition(0, SeccompCmpOp::Eq, 0)?;
    let is_another_limit = condition(1, SeccompCmpOp::Ne, Resource::Cpu as u32)?;
    let sets_nothing = SeccompCondition::new(2, SeccompCmpArgLen::Qword, SeccompCmpOp::Eq, 0)?;
    Ok(vec![SeccompRule::new(vec![is_own.clone(), is_another_limit])?, SeccompRule::new(vec![is_own, sets_nothing])?])
}

fn always(calls: &[c_long]) -> Rules {
    calls.iter().map(|&call| (call, Vec::new())).collect()
}

fn worker_rules() -> Result<Rules> {
    const ALL: u32 = u32::MAX;
    const WRITING: u32 = (O_ACCMODE | O_TRUNC | O_CREAT) as u32;
    let ioctl_requests = [FIONBIO, FIOCLEX, FIONREAD].map(|request| request as u32);
    let fcntl_commands = [F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_DUPFD, F_DUPFD_CLOEXEC].map(|command| command as u32);
    let mut rules = always(&[WORKER_CALLS, OLDER_WORKER_CALLS].concat());
    rules.extend([
        // A thread, but no process.
        (SYS_clone, when(0, CLONE_THREAD as u32, &[CLONE_THREAD as u32])?),
        // Reading only: older versions of Landlock let O_TRUNC through.
        (SYS_openat, when(2, WRITING, &[0])?),
        (SYS_tgkill, vec![own_signals()?]),
        // Not F_SETOWN, which aims signals, and no locks.
        (SYS_fcntl, when(1, ALL, &fcntl_commands)?),
        (SYS_ioctl, when(1, ALL, &ioctl_requests)?),
        // Not PR_SET_PDEATHSIG, which would let it outlive the judge.
        (SYS_prctl, when(0, ALL, &[PR_SET_NAME as u32, PR_GET_NAME as u32])?),
        (SYS_prlimit64, own_limits()?),
    ]);
    #[cfg(target_arch = "x86_64")]
    rules.insert(SYS_open, when(1, WRITING, &[0])?);
    Ok(rules)
}

fn compile(rules: Rules, otherwise: SeccompAction, on_match: SeccompAction) -> Result<BpfProgram> {
    let processor = std::env::consts::ARCH.try_into()?;
    let filter = SeccompFilter::new(rules, otherwise, on_match, processor)?;
    Ok(filter.try_into()?)
}

fn allow_only(rules: Rules) -> Result<BpfProgram> {
    compile(rules, Errno(EPERM as u32), Allow)
}

fn deny(calls: &[c_long], error: c_int) -> Result<BpfProgram> {
    compile(always(calls), Allow, Errno(error as u32))
}

pub fn compiler_filters() -> Result<Vec<BpfProgram>> {
    Ok(vec![deny(NOT_FOR_COMPILERS, EPERM)?])
}

pub fn worker_filters() -> Result<Vec<BpfProgram>> {
    // A filter cannot read clone3's flags. Only ENOSYS makes the C library fall back to clone.
    let no_clone3 = deny(&[SYS_clone3], ENOSYS)?;
    Ok(vec![no_clone3, allow_only(worker_rules()?)?])
}

/// Runs in the child.
pub fn apply(filters: &mut [BpfProgram]) -> io::Result<()> {
    for filter in filters {
        for instruction in filter.iter_mut() {
            if instruction.k == OWN_PID {
                instruction.k = std::process::id();
            }
        }
        seccompiler::apply_filter(filter).map_err(|_| io::Error::last_os_error())?;
    }
    Ok(())
}
