//! Runs someone's program and judges it.
