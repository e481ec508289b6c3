//! One request, as a driver sees it: arguments in, a measured call, an answer out.

use super::decode::{Decode, Reader};
use super::encode::Encode;
use super::meter::Meter;
use super::table::{Row, Table};

/// What a solution may use for `integer`. LeetCode's bit problems once took `u32`.
#[diagnostic::on_unimplemented(message = "`{Self}` stands where `i32` is due")]
pub trait Integer: Decode + Encode {}
impl Integer for i32 {}
impl Integer for u32 {}

pub struct Call<'a> {
    reader: Reader<'a>,
    answer: &'a mut String,
    in_list: bool,
    pub(super) meter: Meter,
    /// Which call of a design case is running.
    pub(super) index: Option<usize>,
}

impl<'a> Call<'a> {
    pub(super) fn new(request: &'a str, answer: &'a mut String) -> Self {
        let mut reader = Reader::new(request);
        reader.take(b'[');
        Self { reader, answer, in_list: false, meter: Meter::new(), index: None }
    }

    pub fn argument<T: Decode>(&mut self) -> T {
        self.reader.field()
    }

    pub fn integer<T: Integer>(&mut self) -> T {
        self.argument()
    }

    /// Opens the next call of a design case, and gives its name.
    pub fn next_call(&mut self) -> Option<&'a str> {
        if self.index.is_some() {
            self.reader.take(b']');
        }
        if !self.reader.more() {
            return None;
        }
        self.index = match self.index {
            Some(previous) => Some(previous + 1),
            None => Some(0),
        };
        // An object may keep its arguments, so they count as its memory.
        self.meter.track_heap(true);
        self.reader.take(b'[');
        Some(self.reader.quoted())
    }

    pub fn start(&mut self) {
        self.meter.start();
    }

    pub fn stop(&mut self) {
        self.meter.stop();
    }

    /// Makes the answer a list of the replies that follow.
    pub fn reply_with_list(&mut self) {
        self.in_list = true;
        self.answer.push('[');
    }

    /// Stops counting memory, because the answer's text is not the solution's, and writes a comma if one is due.
    fn begin_reply(&mut self) {
        self.meter.track_heap(false);
        let follows_an_item = self.in_list && self.answer.len() > "[".len();
        if follows_an_item {
            self.answer.push(',');
        }
    }

    pub fn reply<T: Encode>(&mut self, value: T) {
        self.begin_reply();
        value.encode(self.answer);
        value.dispose();
    }

    /// Frees a value without recursion.
    pub fn discard<T: Encode>(&mut self, value: T) {
        value.dispose();
    }

    pub fn reply_integer<T: Integer>(&mut self, value: T) {
        self.reply(value);
    }

    /// Replies with a returned value, whose own memory is not extra space.
    pub fn reply_returned<T: Encode>(&mut self, value: T) {
        self.begin_reply();
        value.encode(self.answer);
        self.discard_returned(value);
    }

    pub fn discard_returned<T: Encode>(&mut self, value: T) {
        // `discount` is not generic, so that it is compiled once. Its closure cannot own the value outright.
        let mut value = Some(value);
        self.meter.discount(&mut || {
            if let Some(value) = value.take() {
                value.dispose();
            }
        });
    }

    /// Stands for an argument of a traced call that the solution took by value.
    pub fn reply_unseen(&mut self) {
        self.begin_reply();
        self.answer.push_str("{}");
    }

    /// Ends a traced call. If nodes were returned, the new ones are not extra space.
    pub fn reply_table<N: Row>(&mut self, mut table: Table<N>, holds_result: bool) {
        self.begin_reply();
        table.write(self.answer);
        if holds_result {
            self.meter.discount(&mut || table.free_nodes());
        }
        table.free_nodes();
    }

    /// Replies with a call of a design case, in the form of a request.
    pub fn reply_call(&mut self, name: &str, arguments: impl FnOnce(&mut Self)) {
        self.begin_reply();
        self.answer.push('[');
        super::write_text(name, self.answer);
        arguments(self);
        self.answer.push(']');
    }

    pub(super) fn finish(&mut self) {
        self.meter.track_heap(false);
        if self.in_list {
            self.answer.push(']');
        }
    }
}
