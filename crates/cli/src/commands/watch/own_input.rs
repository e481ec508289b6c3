//! An input that the learner types or pastes into `watch`, and that each run then tries.

use super::events::CTRL_D;

#[derive(Default)]
pub struct OwnInput {
    typed: Vec<u8>,
    /// None while runs take the visible cases.
    pub text: Option<String>,
}

impl OwnInput {
    /// Whether this byte ends the input, as an empty line or Ctrl-D does. With nothing typed there is then none.
    pub fn add(&mut self, byte: u8) -> bool {
        let is_at_line_start = self.typed.last().is_none_or(|last| *last == b'\n');
        let is_end = byte == CTRL_D || (byte == b'\n' && is_at_line_start);
        if is_end {
            let text = String::from_utf8_lossy(&self.typed).trim().to_owned();
            *self = Self { typed: Vec::new(), text: Some(text).filter(|text| !text.is_empty()) };
        } else if byte != b'\r' {
            self.typed.push(byte);
        }
        is_end
    }
}
