//! The table of a traced call, for nodes that are shared through `Rc`. The model's `driver/wire` describes it.

use super::decode::{Decode, Reader};
use super::encode::Encode;
use std::cell::RefCell;
use std::collections::HashMap;
use std::rc::Rc;

type Handle<N> = Rc<RefCell<N>>;

pub enum Field<'a, N> {
    Integer(&'a mut i32),
    Boolean(&'a mut bool),
    Link(&'a mut Option<Handle<N>>),
    Links(&'a mut Vec<Handle<N>>),
}

/// A node type of the solution's crate.
pub trait Row: Sized {
    fn blank() -> Self;
    /// In the order of the table's columns.
    fn fields(&mut self) -> Vec<Field<'_, Self>>;
}

/// It keeps a handle on every node, so no address is used twice.
pub struct Table<N> {
    nodes: Vec<Handle<N>>,
    indices: Indices,
}

/// The row of each address. It is not generic, so that no solution has to compile a hash map for it.
#[derive(Default)]
pub(super) struct Indices(HashMap<usize, i32>);

impl Indices {
    /// `next` if the address is new.
    #[inline(never)]
    pub fn of(&mut self, address: usize, next: usize) -> i32 {
        *self.0.entry(address).or_insert(next as i32)
    }
}

impl<N: Row> Decode for Table<N> {
    fn decode(reader: &mut Reader) -> Self {
        let mut table = Self { nodes: Vec::new(), indices: Indices::default() };
        let mut row = 0;
        reader.take(b'[');
        while reader.more() {
            let node = table.at(row);
            reader.record(|reader| table.read_fields(&mut node.borrow_mut(), reader));
            row += 1;
        }
        table
    }
}

impl<N: Row> Table<N> {
    pub fn node(&mut self, index: Option<i32>) -> Option<Handle<N>> {
        Some(self.at(index?))
    }

    /// A link may lead to a row that is yet to be read.
    fn at(&mut self, index: i32) -> Handle<N> {
        while self.nodes.len() <= index as usize {
            self.index_of(&Some(Rc::new(RefCell::new(N::blank()))));
        }
        self.nodes[index as usize].clone()
    }

    fn read_fields(&mut self, node: &mut N, reader: &mut Reader) {
        for field in node.fields() {
            match field {
                Field::Integer(value) => *value = reader.field(),
                Field::Boolean(value) => *value = reader.field(),
                Field::Link(link) => *link = self.node(reader.field()),
                Field::Links(links) => {
                    *links = reader.field::<Vec<i32>>().into_iter().map(|row| self.at(row)).collect()
                }
            }
        }
    }

    /// A node that is new gets the next row.
    pub fn index_of(&mut self, node: &Option<Handle<N>>) -> Option<i32> {
        let node = node.as_ref()?;
        let index = self.indices.of(Rc::as_ptr(node) as usize, self.nodes.len());
        if index as usize == self.nodes.len() {
            self.nodes.push(node.clone());
        }
        Some(index)
    }

    /// The table grows as it is written.
    pub(super) fn write(&mut self, out: &mut String) {
        out.push('[');
        let mut row = 0;
        while let Some(node) = self.nodes.get(row).cloned() {
            out.push_str(if row == 0 { "[" } else { ",[" });
            for field in node.borrow_mut().fields() {
                match field {
                    Field::Integer(value) => value.encode(out),
                    Field::Boolean(value) => value.encode(out),
                    Field::Link(link) => self.index_of(link).encode(out),
                    Field::Links(links) => {
                        let indices: Vec<_> = links.iter().map(|link| self.index_of(&Some(link.clone()))).collect();
                        indices.encode(out);
                    }
                }
                out.push(',');
            }
            out.pop();
            out.push(']');
            row += 1;
        }
        out.push(']');
    }

    /// Cuts every link first, because cycles would never be freed and long chains would be freed by recursion.
    pub(super) fn free_nodes(&mut self) {
        for node in &self.nodes {
            *node.borrow_mut() = N::blank();
        }
        self.nodes.clear();
    }
}
