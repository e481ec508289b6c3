//! Times the judge against its peers in one run, and prints the ratios.
//! `cargo bench` runs the usual parts, and `cargo bench -- NAME...` those named.

#[allow(clippy::ptr_arg, reason = "LeetCode dictates the signature of the solution that it includes")]
mod fixtures;
mod go;
mod java;
mod measure;
mod typescript;

use fixtures::{Bench, LIFE};
use measure::{cores, medians, peak_mb, ratio, row, run, seconds};
use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

/// A name, whether it runs unasked, and the work.
type Part = (&'static str, bool, fn(&Bench));

const PARTS: [Part; 14] = [
    ("edit", true, edit_to_verdict),
    ("cases", true, built_already),
    ("watch", true, watch),
    ("stress", true, stress),
    ("catalogue", true, catalogue),
    ("cpp", true, cpp),
    ("java", true, java::edit_to_verdict),
    ("typescript", true, typescript::edit_to_verdict),
    ("go", true, go::edit_to_verdict),
    ("grade", true, grade),
    ("growth", true, ten_times_the_work),
    ("first-submit", false, first_submit),
    ("warm-submit", false, warm_submit),
    ("large-class", false, large_class),
];

fn main() {
    let named: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect();
    println!("{} cores; medians of interleaved runs; sandbox as `judge doctor` shows it", cores());
    for (name, by_default, part) in PARTS {
        if named.iter().any(|wanted| wanted == name) || (named.is_empty() && by_default) {
            println!("\n{name}");
            part(&Bench::new());
        }
    }
}

fn has(program: &str, arguments: &[&str]) -> bool {
    Command::new(program).args(arguments).output().is_ok_and(|output| output.status.success())
}

fn edit_to_verdict(bench: &Bench) {
    bench.life_cases(50, 8);
    let [judge, rustc, cargo] = medians(
        15,
        [
            &|| bench.edited("life.rs", LIFE).then(&mut bench.judge("run life.rs")),
            &|| {
                bench
                    .edited("bare.rs", &fixtures::with_main(LIFE))
                    .then(&mut bench.command("rustc -C opt-level=2 bare.rs"))
            },
            &|| bench.edited("src/life.rs", LIFE).then(&mut bench.command("cargo test --lib")),
        ],
    );
    ratio("50 cases, to bare rustc", judge, rustc, "at most 1.25");
    ratio("50 cases, to cargo test", judge, cargo, "at most 0.8");
    if has("cargo", &["nextest", "--version"]) {
        let [nextest] =
            medians(5, [&|| bench.edited("src/life.rs", LIFE).then(&mut bench.command("cargo nextest run --lib"))]);
        ratio("50 cases, to cargo nextest", judge, nextest, "none");
    }
}

fn built_already(bench: &Bench) {
    for (count, side, flags, goal) in [(1000, 8, "--lib", "at most 0.25"), (20, 200, "--lib --release", "at most 0.7")]
    {
        bench.life_cases(count, side);
        let peer = |tool: &str| run(&mut bench.command(&format!("cargo {tool} {flags}")));
        let [judge, cargo] = medians(15, [&|| run(&mut bench.judge("run life.rs")), &|| peer("test")]);
        ratio(&format!("{count} of {side}×{side}, to cargo test {flags}"), judge, cargo, goal);
        if has("cargo", &["nextest", "--version"]) {
            ratio(
                &format!("{count} of {side}×{side}, to cargo nextest"),
                judge,
                medians(3, [&|| peer("nextest run")])[0],
                "none",
            );
        }
    }
    row("20 of 200×200, peak memory", format!("{:.0} MB", peak_mb(&mut bench.judge("run life.rs")).1), "under 64 MB");
}

fn watch(bench: &Bench) {
    bench.edited("watched/life.rs", LIFE);
    let mut judge = bench.judge("watch watched/life.rs").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let lines = std::cell::RefCell::new(BufReader::new(judge.stdout.take().unwrap()).lines());
    let next_verdict = || {
        let start = std::time::Instant::now();
        assert!(lines.borrow_mut().any(|line| line.unwrap().starts_with("1 of 1 accepted")));
        start.elapsed().as_secs_f64()
    };
    next_verdict();
    let save = || {
        bench.edited("watched/life.rs", LIFE);
        next_verdict()
    };
    let [watched, ran] = medians(15, [&save, &|| bench.edited("life.rs", LIFE).then(&mut bench.judge("run life.rs"))]);
    judge.kill().and_then(|()| judge.wait()).unwrap();
    row("save to verdict, beyond judge run", seconds(watched - ran), "at most 50 ms");
}

fn stress(bench: &Bench) {
    bench.edited("life.rs", LIFE);
    let [time] = medians(3, [&|| run(&mut bench.judge("stress life.rs --count 200000 --seed 1"))]);
    row("Life boards a second", format!("{:.0}", 200_000.0 / time), "50000");
}

fn catalogue(bench: &Bench) {
    bench.edited("life.rs", LIFE);
    let [list, cached] = medians(21, [&|| run(&mut bench.judge("list")), &|| run(&mut bench.judge("run life.rs"))]);
    row("judge list", seconds(list), "under 30 ms");
    row("a cached judge run", seconds(cached), "under 30 ms");
}

fn cpp(bench: &Bench) {
    if !has("g++", &["--version"]) {
        return println!("  left out: there is no g++");
    }
    let life = fixtures::cpp_life();
    let plain = format!(
        "#include <bits/stdc++.h>\nusing namespace std;\n{life}\nint main() {{ vector<vector<int>> b{{{{1}}}}; Solution().gameOfLife(b); }}"
    );
    let flags = "-std=c++2b -O2 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS";
    let [judge, compiler] = medians(
        5,
        [&|| bench.edited("289.cpp", &life).then(&mut bench.judge("run 289.cpp")), &|| {
            bench.edited("plain.cpp", &plain).then(&mut bench.command(&format!("g++ {flags} plain.cpp")))
        }],
    );
    ratio("edit to verdict, to plain g++", judge, compiler, "under 0.5");
}

fn grade(bench: &Bench) {
    let class = bench.class(200);
    let cold = run(&mut bench.judge(&format!("grade {}", class.join(" "))));
    let start = std::time::Instant::now();
    std::thread::scope(|scope| {
        for (core, share) in class.chunks(class.len().div_ceil(cores())).enumerate() {
            let compile = move |student| {
                bench.edited(&format!("bare{core}.rs"), &fixtures::with_main(&format!("// {student}\n{LIFE}")))
            };
            scope.spawn(move || {
                share
                    .iter()
                    .map(|student| {
                        compile(student).then(&mut bench.command(&format!("rustc -C opt-level=2 bare{core}.rs")))
                    })
                    .sum::<f64>()
            });
        }
    });
    let rustc = start.elapsed().as_secs_f64();
    ratio("200 files cold, to bare rustc", cold, rustc, "at most 1.3");
    let [warm] = medians(3, [&|| run(&mut bench.judge(&format!("grade {}", class.join(" "))))]);
    ratio("200 files again, to bare rustc", warm, rustc, "at most 0.15");
}

fn large_class(bench: &Bench) {
    let [(few, _), (many, memory)] =
        [200, 2000].map(|size| peak_mb(&mut bench.judge(&format!("grade {}", bench.class(size).join(" ")))));
    ratio("time a file, 2,000 files to 200", many / 2000.0, few / 200.0, "about 1");
    row("2,000 files, peak memory", format!("{memory:.0} MB"), "under 200 MB");
}

fn median(mut times: Vec<f64>) -> String {
    times.sort_by(f64::total_cmp);
    seconds(times[times.len() / 2])
}

fn first_submit(bench: &Bench) {
    bench.edited("life.rs", LIFE).then(&mut bench.judge("submit life.rs"));
    let mut first = Vec::new();
    for (id, source) in fixtures::references() {
        let time = bench.edited("mine.rs", &source).then(&mut bench.judge(&format!("submit mine.rs --problem {id}")));
        first.push((time, id));
    }
    first.sort_by(|a, b| b.0.total_cmp(&a.0));
    row("first, the median problem", median(first.iter().map(|(time, _)| *time).collect()), "none");
    for (time, id) in first.iter().take(5) {
        row(&format!("first, {id}"), seconds(*time), "at most 4 s");
    }
}

/// Each language's solutions to the same sample of the catalogue.
fn warm_submit(bench: &Bench) {
    let languages = [
        ("Rust", "rs", "rustc", ["none", "at most 0.5 s"]),
        ("Python", "py", "python3", ["none", "at most 1.5 s"]),
        ("C++", "cpp", "g++", ["at most 1 s", "none"]),
    ];
    let mut has_cases = Vec::new();
    for (language, extension, program, goals) in languages {
        if !has(program, &["--version"]) {
            continue;
        }
        let (mut edited, mut unchanged) = (Vec::new(), Vec::new());
        let file = format!("mine.{extension}");
        for (id, source) in fixtures::sampled_solutions(extension) {
            let mut submit = bench.judge(&format!("submit {file} --problem {id}"));
            if !has_cases.contains(&id) {
                bench.edited(&file, &source).then(&mut submit);
                has_cases.push(id);
            }
            edited.push(bench.edited(&file, &source).then(&mut submit));
            unchanged.push(run(&mut submit));
        }
        row(&format!("after an edit, the median in {language}"), median(edited), goals[0]);
        row(&format!("unchanged, the median in {language}"), median(unchanged), goals[1]);
    }
}

fn ten_times_the_work(bench: &Bench) {
    let compare = |what: &str, command: &str, prepare: &dyn Fn(usize)| {
        let [(time, memory), (more_time, more_memory)] = [1, 10].map(|times| {
            prepare(times);
            (medians(5, [&|| run(&mut bench.judge(command))])[0], peak_mb(&mut bench.judge(command)).1)
        });
        let figures = format!(
            "time ×{:.1} ({}), memory ×{:.1} ({more_memory:.0} MB)",
            more_time / time,
            seconds(more_time),
            more_memory / memory
        );
        row(what, figures, "at most ×10");
    };
    compare("10,000 cases to 1,000", "run life.rs", &|times| bench.life_cases(1000 * times, 8));
    compare("400,000 cells to 40,000", "run life.rs", &|times| bench.life_cases(20, (40_000 * times).isqrt()));
    let bench_history = |times: usize| bench.history(1000 * times);
    compare("10,000 submissions to 1,000", "stats", &bench_history);
    compare("1,800 problems to 180", "list", &|times| bench.problems(180 * times));
}
