//! How to start a JVM that serves a compiled solution.

use super::ALIAS;
use super::driver::JAR;
use super::jdk::{self, Jdk};
use crate::process::{Ending, Program};
use std::path::Path;

const FLAGS: [&str; 9] = [
    // People call `System.gc()` for a better rank in memory, and thousands of small cases would each wait for it.
    "-XX:+DisableExplicitGC",
    // Otherwise reflection writes classes to speed up its calls, in what seems to be the solution's time.
    "-Dsun.reflect.inflationThreshold=2147483647",
    "-Djdk.reflect.useNativeAccessorOnly=true",
    // As with the JVM's usual collector, a long loop lets other threads run. The driver's watchdog is one.
    "-XX:+UseCountedLoopSafepoints",
    "-XX:LoopStripMiningIter=1000",
    // Otherwise a stack overflow takes four times the stack's memory, in a search of its frames.
    "-XX:StackReservedPages=0",
    // Otherwise an exception in optimised code may come with no line.
    "-XX:-OmitStackTraceInFastThrow",
    "-XX:+ExitOnOutOfMemoryError",
    // The fewest that a JVM can have, whatever the number of cores.
    "-XX:CICompilerCount=2",
];

/// New objects have a space of their own, on top of the problem's limit.
const YOUNG_MB: u64 = 32;
const MOST_STACK_MB: u64 = 64;
/// The JVM's own code and tables, and the memory of its optimising compiler.
const JVM_MB: u64 = 96;

pub fn program(jdk: &Jdk, folder: &Path) -> Program {
    let jar = folder.join(JAR);
    let mut arguments: Vec<_> = jdk::FLAGS.iter().chain(&FLAGS).map(Into::into).collect();
    arguments.extend(["-jar".into(), jar.clone().into(), folder.into()]);
    let mut readable = jdk.readable();
    readable.push(folder.into());
    let (variable, locale) = jdk::LOCALE;

    Program {
        arguments,
        script: Some(jar),
        memory_flags,
        environment: vec![(variable.into(), locale.into())],
        readable,
        time_factor: 2.0,
        // The driver holds the solution's own thread to the limit. The JVM's start, compilers and collector get this,
        // which must be enough to find that the heap is full.
        extra_seconds: 5,
        extra_memory: (YOUNG_MB + MOST_STACK_MB + JVM_MB) << 20,
        reports_memory: false,
        ..Program::new(jdk.program("java"), ALIAS, cause_of_death)
    }
}

/// The heap has its full size from the start, since growing it costs a collection each time. Untouched pages are free.
fn memory_flags(memory_bytes: u64) -> Vec<String> {
    let heap_mb = (memory_bytes >> 20).max(8) + YOUNG_MB;
    let stack_mb = (memory_bytes >> 22).clamp(8, MOST_STACK_MB);
    vec![format!("-Xms{heap_mb}m"), format!("-Xmx{heap_mb}m"), format!("-Xmn{YOUNG_MB}m"), format!("-Xss{stack_mb}m")]
}

fn cause_of_death(prints: &str) -> Option<Ending> {
    let last_line = prints.lines().last().unwrap_or_default();
    let is_out_of_memory = last_line.contains("Terminating due to java.lang.OutOfMemoryError");
    if is_out_of_memory { Some(Ending::OverMemory(String::new())) } else { None }
}
