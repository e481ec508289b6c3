#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| judge_fuzz::class_export(bytes));
