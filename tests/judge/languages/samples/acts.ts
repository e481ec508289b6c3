import * as fs from "fs";

enum Act {
  Print = "print",
  Crash = "crash",
}

const kept: any[] = [];
const dive = (depth: number): number => dive(depth + 1) + 1;

function act(what: string, target: string): number {
  if (what === Act.Print) process.stdout.write(`said ${target}`);
  if (what === "wrong") return console.log(1), 7;
  if (what === Act.Crash) console.log("last words");
  if (what === Act.Crash) return kept[what.length].missing; // the crash
  if (what === "recurse") return dive(0);
  if (what === "exit") process.exit(0);
  if (what === "stdin") return fs.readSync(0, Buffer.alloc(1)) + 1;
  if (what === "leak") kept.push(Buffer.alloc(30 << 20, 1));
  if (what === "leak") Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 30);
  while (what === "spin") {}
  while (what === "flood") console.log("tick".repeat(100));
  while (what === "hoard") kept.push(new Array(1 << 17).fill(0.5));
  try {
    if (what === "read") fs.readFileSync(target);
    if (what === "write") fs.writeFileSync(target, "");
    if (what === "connect") return connect(Number(target));
    if (what === "spawn") require("child_process").execSync("exit 0", { stdio: "ignore" });
    if (what === "environment") return Number(target in process.env);
  } catch {
    return 0;
  }
  return 1;
}

// The public interface connects only after the call has returned.
function connect(port: number): number {
  const { TCP, TCPConnectWrap } = process.binding("tcp_wrap");
  return Number(new TCP(0).connect(new TCPConnectWrap(), "127.0.0.1", port) === 0);
}
