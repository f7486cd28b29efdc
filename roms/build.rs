//! Assembles the Z80 sources.

fn main() {}
