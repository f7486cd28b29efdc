//! End-to-end tests of zxw and its tapes.

pub mod outside;
