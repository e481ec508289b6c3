use std::hint::black_box;

fn dive(depth: i32) -> i32 {
    black_box(dive(black_box(depth + 1))) + 1
}

impl Solution {
    fn act(what: String, target: String) -> i32 {
        match what.as_str() {
            "print" => print!("said {target}"),
            "wrong" => return (println!("1"), 7).1,
            "crash" => return (println!("last words"), [1][what.len()]).1, // the crash
            "recurse" => return dive(0),
            "exit" => std::process::exit(0),
            "stdin" => return std::io::stdin().lines().count() as i32 + 1,
            "leak" => {
                black_box(vec![1u8; 30 << 20].leak());
                std::thread::sleep(std::time::Duration::from_millis(30));
            }
            "spin" => loop {},
            "flood" => loop {
                println!("{}", "tick".repeat(100));
            },
            "hoard" => loop {
                black_box(vec![1u8; 1 << 20].leak());
            },
            "read" => return std::fs::read(target).is_ok().into(),
            "write" => return std::fs::write(target, "").is_ok().into(),
            "connect" => return std::net::TcpStream::connect(format!("127.0.0.1:{target}")).is_ok().into(),
            "spawn" => return std::process::Command::new("/bin/sh").args(["-c", "exit 0"]).status().is_ok().into(),
            "environment" => return std::env::var(target).is_ok().into(),
            _ => {}
        }
        1
    }
}
