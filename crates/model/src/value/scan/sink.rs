//! Where the scanner puts what it reads: into a [`Value`], or into canonical text.

use crate::value::Value;

pub trait Sink {
    fn open_list(&mut self);
    fn close_list(&mut self);
    fn push(&mut self, value: Value);
}

#[derive(Default)]
pub struct ValueSink {
    /// The items so far of each list that is not yet closed, the outermost first.
    open_lists: Vec<Vec<Value>>,
    finished: Option<Value>,
}

impl ValueSink {
    pub fn finish(self) -> Value {
        self.finished.unwrap_or(Value::Null)
    }
}

impl Sink for ValueSink {
    fn open_list(&mut self) {
        self.open_lists.push(Vec::new());
    }

    fn close_list(&mut self) {
        let items = self.open_lists.pop().unwrap_or_default();
        self.push(Value::List(items));
    }

    fn push(&mut self, value: Value) {
        match self.open_lists.last_mut() {
            Some(list) => list.push(value),
            None => self.finished = Some(value),
        }
    }
}

pub struct TextSink<'a> {
    out: &'a mut String,
    needs_comma: bool,
}

impl<'a> TextSink<'a> {
    pub fn new(out: &'a mut String) -> Self {
        Self { out, needs_comma: false }
    }

    fn start_item(&mut self) {
        if self.needs_comma {
            self.out.push(',');
        }
    }
}

impl Sink for TextSink<'_> {
    fn open_list(&mut self) {
        self.start_item();
        self.out.push('[');
        self.needs_comma = false;
    }

    fn close_list(&mut self) {
        self.out.push(']');
        self.needs_comma = true;
    }

    #[inline]
    fn push(&mut self, value: Value) {
        self.start_item();
        match value {
            // Boards are mostly digits, so these are spared a call.
            Value::Int(digit @ 0..=9) => self.out.push(char::from(b'0' + digit as u8)),
            _ => value.write(self.out),
        }
        self.needs_comma = true;
    }
}
