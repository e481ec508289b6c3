//! The terminal, if there is one. Without it the same text is printed, and nothing is erased.

use crate::commands::console;
use crate::report::practice::{self, Key};
use rustix::termios::{self, LocalModes, OptionalActions, SpecialCodeIndex, Termios};
use std::io::{self, IsTerminal};

/// Delivers each key at once and unechoed, until it is dropped.
///
/// This is not raw mode: line ends still work, and so do Ctrl-C and Ctrl-Z.
struct SingleKeys {
    before: Termios,
}

impl SingleKeys {
    fn begin() -> Option<Self> {
        let before = termios::tcgetattr(io::stdin()).ok()?;
        let mut single = before.clone();
        single.local_modes.remove(LocalModes::ICANON | LocalModes::ECHO);
        single.special_codes[SpecialCodeIndex::VMIN] = 1;
        single.special_codes[SpecialCodeIndex::VTIME] = 0;
        apply(&single);
        Some(Self { before })
    }
}

impl Drop for SingleKeys {
    fn drop(&mut self) {
        apply(&self.before);
    }
}

fn apply(settings: &Termios) {
    _ = termios::tcsetattr(io::stdin(), OptionalActions::Now, settings);
}

pub struct Screen {
    keys: Option<SingleKeys>,
    /// The keys that the prompt names.
    key_help: &'static [Key],
    pub erases: bool,
    /// How many lines the prompt takes, if it is the last thing printed.
    prompt_lines: usize,
}

impl Screen {
    pub fn open(key_help: &'static [Key]) -> Self {
        let erases = io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb");
        Self { keys: SingleKeys::begin(), key_help, erases, prompt_lines: 0 }
    }

    /// Gives the terminal back as it was, which is also how it echoes and edits a line.
    pub fn lend(&mut self) {
        self.keys = None;
    }

    pub fn take_back(&mut self) {
        if self.keys.is_none() {
            self.keys = SingleKeys::begin();
        }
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
        let prompt = self.prompt_text(advice, width);
        self.prompt_lines = practice::rows_of(&prompt, width);
        console::print(&prompt);
    }

    fn prompt_text(&self, advice: &str, width: usize) -> String {
        let keys = if self.keys.is_some() { self.key_help } else { &[] };
        practice::prompt(advice, keys, width)
    }

    /// None if there is no screen that text could scroll off. The cursor takes a row too.
    pub fn rows_above_prompt(&self, advice: &str) -> Option<usize> {
        let height = console::height().filter(|_| self.erases)?;
        let width = console::width();
        let prompt_rows = practice::rows_of(&self.prompt_text(advice, width), width);
        Some(height.saturating_sub(prompt_rows + 1))
    }
}
