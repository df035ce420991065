//! The supervisor by itself, for tests. `judge` has one built in.

fn main() {
    harness::process::supervise();
}
