//! The terminal, if there is one. Without it the same text is printed, and nothing is erased.

use crate::commands::console;
use crate::report::practice;
use std::io::{self, IsTerminal};
use std::mem::MaybeUninit;
use textwrap::core::display_width;

/// Delivers each key at once and unechoed, until it is dropped.
///
/// This is not raw mode: the child's line ends still work, and so do Ctrl-C and Ctrl-Z.
struct SingleKeys(libc::termios);

impl SingleKeys {
    fn begin() -> Option<Self> {
        let mut settings = MaybeUninit::uninit();
        // SAFETY: the call fills `settings` whenever it returns 0.
        let before = unsafe { (libc::tcgetattr(0, settings.as_mut_ptr()) == 0).then(|| settings.assume_init()) }?;
        let mut single = before;
        single.c_lflag &= !(libc::ICANON | libc::ECHO);
        (single.c_cc[libc::VMIN], single.c_cc[libc::VTIME]) = (1, 0);
        apply(&single);
        Some(Self(before))
    }
}

impl Drop for SingleKeys {
    fn drop(&mut self) {
        apply(&self.0);
    }
}

fn apply(settings: &libc::termios) {
    // SAFETY: the call only reads its argument.
    unsafe { libc::tcsetattr(0, libc::TCSANOW, settings) };
}

pub struct Screen {
    keys: Option<SingleKeys>,
    pub erases: bool,
    /// How many lines the prompt takes, if it is the last thing printed.
    prompt_lines: usize,
}

impl Screen {
    pub fn open() -> Self {
        let erases = io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        Self { keys: SingleKeys::begin(), erases, prompt_lines: 0 }
    }

    /// Gives the terminal back as it was, for as long as `wait` takes.
    pub fn lend(&mut self, wait: impl FnOnce()) {
        self.keys = None;
        wait();
        self.keys = SingleKeys::begin();
    }

    pub fn clear(&mut self) {
        self.prompt_lines = 0;
        console::print(if self.erases { "\x1b[0m\x1b[H\x1b[2J" } else { "\n" });
    }

    /// Makes way for more text under what is there.
    pub fn drop_prompt(&mut self) {
        let lines = std::mem::take(&mut self.prompt_lines);
        if self.erases && lines > 0 {
            console::print(&format!("\x1b[{lines}F\x1b[J"));
        }
    }

    pub fn prompt(&mut self, advice: &str) {
        let width = console::width();
        let prompt = practice::prompt(advice, self.keys.is_some(), width);
        self.prompt_lines = prompt.lines().map(|line| display_width(line).div_ceil(width).max(1)).sum();
        console::print(&prompt);
    }

    /// Whether the reader of a pipe has gone, as after `judge watch | head`.
    pub fn is_abandoned(&self) -> bool {
        let mut output = libc::pollfd { fd: libc::STDOUT_FILENO, events: 0, revents: 0 };
        // SAFETY: the call writes only to the one entry that it is given.
        unsafe { libc::poll(&mut output, 1, 0) > 0 }
    }
}
