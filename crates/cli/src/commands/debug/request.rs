//! The file that a debugged worker reads its one case from.

use anyhow::{Result, ensure};
use judge_engine::cache::Key;
use judge_engine::judging::Judge;
use judge_engine::process::{Budget, Ending, Program};
use judge_model::driver::wire;
use judge_model::problem::Signature;
use judge_model::value::{ArrayText, split_array};
use std::convert::Infallible;
use std::path::PathBuf;
use std::time::Duration;

/// For the first half of a round trip. It is generous, because the build is unoptimised.
const ENCODING_BUDGET: Budget = Budget { time: Duration::from_secs(10), memory: 1 << 30 };

/// The file is in the cache, because it must outlive this command.
pub fn write(judge: &Judge, signature: &Signature, program: &Program, input: &str) -> Result<PathBuf> {
    let request = request_for(judge, signature, program, input)?;
    let cache = &judge.tools.cache;
    let key = Key::of(&[b"debugged request", request.as_bytes()]);
    let Ok(folder) = cache
        .entry(&key, |folder| cache.write(&folder.join("request"), format!("{request}\n")).map(Ok::<_, Infallible>))?;
    Ok(folder.join("request"))
}

/// A round trip's two halves become calls on one object, so the first is run here for the second's argument.
fn request_for(judge: &Judge, signature: &Signature, program: &Program, input: &str) -> Result<String> {
    let advice = "print from the solution, and see that with `judge run --case NAME`";
    ensure!(signature.oracle().is_none(), "the oracle cannot answer under a debugger; {advice}");
    let Some((encoder, decoder)) = signature.round_trip() else { return Ok(wire::request(signature, input)?.into()) };
    let construct = ArrayText::call(signature.entry()).finish();
    let encode = ArrayText::call(&encoder.name).items_of(input).finish();
    let mut calls = ArrayText::default().item(&construct).item(&encode);
    let reply = judge.worker(program.clone(), ENCODING_BUDGET).ask(&calls.clone().finish())?;
    // If encoding fails, that is what there is to debug.
    if let Ending::Answer(results) = reply.ending
        && let Ok([_, encoded]) = split_array(&results).as_deref()
    {
        let decode = ArrayText::call(&decoder.name).item(encoded).finish();
        calls = calls.item(&decode);
    }
    Ok(calls.finish())
}
