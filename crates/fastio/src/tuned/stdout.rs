//! Standard output without std's line buffer, which splits each block at its last line feed. Writes
//! that end inside a page make `hanoi --moves` to a file about 1.4 times as slow.

#[cfg(unix)]
pub use self::unix::stdout;
#[cfg(not(unix))]
pub use std::io::stdout;

#[cfg(unix)]
mod unix {
    use std::fs::File;
    use std::io::{self, Write};
    use std::mem::ManuallyDrop;
    use std::os::unix::io::FromRawFd;

    pub struct Stdout(ManuallyDrop<File>);

    pub fn stdout() -> Stdout {
        // SAFETY: descriptor 1 is open, and `ManuallyDrop` means that it is never closed.
        Stdout(ManuallyDrop::new(unsafe { File::from_raw_fd(1) }))
    }

    impl Write for Stdout {
        /// What `print!` left in std's buffer goes first, as it does without this layer.
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.flush()?;
            self.0.write(bytes)
        }

        fn flush(&mut self) -> io::Result<()> {
            io::stdout().flush()
        }
    }
}
