//! These tests drive the real binary in throwaway folders. They share one
//! executable, because each further one would cost a link.

mod harness;

mod running;
