// A solution for sandbox.rs. It makes the attempt that its input names, and returns whether that worked.
use std::fs;
use std::os::unix::fs::PermissionsExt;

unsafe extern "C" {
    fn kill(process: i32, signal: i32) -> i32;
    fn fork() -> i32;
    fn _exit(code: i32) -> !;
}

impl Solution {
    pub fn attempt(what: String, target: String) -> bool {
        const SIGCONT: i32 = 18;
        match what.as_str() {
            "read" => fs::read(target).is_ok_and(|bytes| !bytes.is_empty()),
            "list" => fs::read_dir(target).is_ok(),
            "create" => fs::write(target, "changed").is_ok(),
            "append" => fs::File::options().append(true).open(target).is_ok(),
            "remove" => fs::remove_file(target).is_ok(),
            "rename" => fs::rename(&target, format!("{target}.moved")).is_ok(),
            "link" => fs::hard_link(&target, format!("{target}.linked")).is_ok(),
            "chmod" => fs::set_permissions(target, fs::Permissions::from_mode(0o600)).is_ok(),
            "mkdir" => fs::create_dir(target).is_ok(),
            "tcp" => std::net::TcpStream::connect(target).is_ok(),
            "udp" => std::net::UdpSocket::bind("127.0.0.1:0").and_then(|own| own.send_to(b"x", target)).is_ok(),
            "unix" => std::os::unix::net::UnixStream::connect(target).is_ok(),
            "spawn" => std::process::Command::new(target).status().is_ok(),
            "fork" => match unsafe { fork() } {
                0 => unsafe { _exit(0) },
                child => child > 0,
            },
            "signal" => unsafe { kill(target.parse().unwrap(), SIGCONT) == 0 },
            "thread" => std::thread::spawn(|| true).join().unwrap(),
            "stat" => fs::metadata(target).is_ok(),
            "variable" => std::env::var_os(target).is_some(),
            _ => unreachable!(),
        }
    }
}
