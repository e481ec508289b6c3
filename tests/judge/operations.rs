//! The engine as a face calls it. The commands and the page cover all but its cancelling.

use crate::children::{child_of, wait_for_death, wait_until};
use crate::harness::shared_cache;
use crate::running::{ENDLESS, echo, echo_with};
use judge_engine::cache::Cache;
use judge_engine::concurrency::Cancel;
use judge_engine::operations::{Engine, Event, Request, Submit};
use judge_engine::process::Sandbox;
use std::sync::Arc;

fn engine() -> Engine {
    let sandbox = Sandbox::detect();
    let mut cache = Cache::locate(sandbox.is_on());
    cache.root = shared_cache();
    Engine { catalogue: Arc::default(), cache, sandbox, jobs: 2, time_scale: 1.0 }
}

#[test]
fn cancelling_kills_the_worker_and_gives_no_verdict_and_no_history() {
    let project = echo(600_000, &[1]);
    project.write("solutions/echo/mine.rs", echo_with(ENDLESS));
    let cancel = Cancel::default();
    let mut events = Vec::new();
    std::thread::scope(|scope| {
        let operation = scope.spawn(|| {
            let request = Request::Submit(Submit::default());
            engine().perform(Some(project.path("")), &request, &cancel, &mut |event| events.push(event))
        });
        let worker = wait_until(|| child_of(std::process::id(), "/worker"));
        cancel.cancel();
        assert!(operation.join().unwrap().unwrap_err().message.contains("cancelled"));
        wait_for_death(worker);
    });
    assert!(matches!(events[..], [Event::Selected { .. }]));
    assert!(!project.path(".judge/history.jsonl").exists());
}
