//! The table of a traced call, for LeetCode's boxed `ListNode`.
//!
//! A box has one owner, so a node is known by its address. The allocator tells which of the input's nodes are freed,
//! because a new node may then get the same address.

use super::decode::{Decode, Reader};
use super::encode::Encode;
use super::nodes::ListLike;
use super::table::Indices;
use std::alloc::Layout;
use std::ptr::null_mut;
use std::sync::atomic::{AtomicPtr, AtomicUsize, Ordering::Relaxed};

/// The size of a watched node, and 0 while none is watched.
static NODE_SIZE: AtomicUsize = AtomicUsize::new(0);
/// Their addresses in order. The lowest bit of one is set once it has been freed.
static ADDRESSES: AtomicPtr<Vec<AtomicUsize>> = AtomicPtr::new(null_mut());

/// The allocator calls this for every block that it frees.
#[inline]
pub(super) fn note_freed(block: *mut u8, layout: Layout) {
    if layout.size() != NODE_SIZE.load(Relaxed) {
        return;
    }
    // SAFETY: the size is 0, which no block has, unless a `BoxTable` keeps the addresses alive.
    let addresses = unsafe { &*ADDRESSES.load(Relaxed) };
    if let Ok(position) = addresses.binary_search_by_key(&(block as usize), |address| address.load(Relaxed)) {
        addresses[position].fetch_or(1, Relaxed);
    }
}

#[derive(Default)]
pub struct BoxTable {
    /// `[value, next]`, as they were sent.
    sent: Vec<Vec<Option<i32>>>,
    /// The address and the row of each node that was built.
    built: Vec<(usize, usize)>,
    node_size: usize,
    addresses: Vec<AtomicUsize>,
    indices: Indices,
    /// As the call left them. A node that cannot be reached has none.
    rows: Vec<Option<(i32, Option<i32>)>>,
}

impl Decode for BoxTable {
    fn decode(reader: &mut Reader) -> Self {
        let mut table = Self::default();
        table.sent = Option::<i32>::decode_grid(reader);
        table
    }
}

impl BoxTable {
    pub fn list<N: ListLike>(&mut self, first: Option<i32>) -> Option<Box<N>> {
        let rows: Vec<i32> = std::iter::successors(first, |&row| self.sent[row as usize][1]).collect();
        let mut head = None;
        for &row in rows.iter().rev() {
            let node = Box::new(N::node(self.sent[row as usize][0].unwrap_or(0), head));
            self.built.push((&raw const *node as usize, row as usize));
            head = Some(node);
        }
        self.node_size = size_of::<N>();
        head
    }

    /// Watches the nodes that were built, until `unwatch`. The table must not move meanwhile.
    pub fn watch(&mut self) {
        self.built.sort_unstable();
        self.addresses = self.built.iter().map(|&(address, _)| AtomicUsize::new(address)).collect();
        ADDRESSES.store(&raw mut self.addresses, Relaxed);
        NODE_SIZE.store(self.node_size, Relaxed);
    }

    pub fn unwatch(&mut self) {
        NODE_SIZE.store(0, Relaxed);
        self.rows = vec![None; self.sent.len()];
        for (&(address, row), watched) in self.built.iter().zip(&self.addresses) {
            if watched.load(Relaxed) == address {
                self.indices.of(address, row);
            }
        }
    }

    /// Fills the rows of a whole list, and gives that of its head.
    pub fn index_of<N: ListLike>(&mut self, head: &Option<Box<N>>) -> Option<i32> {
        let first = self.row_of(head);
        let (mut link, mut row) = (head, first);
        while let (Some(node), Some(index)) = (link, row) {
            let (value, next) = node.parts();
            (link, row) = (next, self.row_of(next));
            self.rows[index as usize] = Some((value, row));
        }
        first
    }

    fn row_of<N>(&mut self, node: &Option<Box<N>>) -> Option<i32> {
        let index = self.indices.of(&raw const **node.as_ref()? as usize, self.rows.len());
        if index as usize == self.rows.len() {
            self.rows.push(None);
        }
        Some(index)
    }
}

impl Encode for BoxTable {
    fn encode(&self, out: &mut String) {
        out.push('[');
        for (index, row) in self.rows.iter().enumerate() {
            if index > 0 {
                out.push(',');
            }
            match row {
                Some((value, next)) => Option::encode_row(&[Some(*value), *next], out),
                None => out.push_str("null"),
            }
        }
        out.push(']');
    }
}

impl Drop for BoxTable {
    /// The solution may have panicked before `unwatch`.
    fn drop(&mut self) {
        NODE_SIZE.store(0, Relaxed);
    }
}
