//! Putting text on the clipboard.

use super::terminal::say;
use harness::files::failed;
use harness::Result;
use std::fs::File;
use std::io::{self, stderr, IsTerminal, Write};
use std::path::Path;
use std::process::{Command, Stdio};

/// Those of Wayland, X11, macOS and Windows. One that has no screen to reach fails by itself.
const PROGRAMS: [(&str, &[&str]); 5] = [
    ("wl-copy", &[]),
    ("xclip", &["-selection", "clipboard"]),
    ("xsel", &["--clipboard", "--input"]),
    ("pbcopy", &[]),
    ("clip.exe", &[]),
];

pub fn copy(text: &str) -> Result<()> {
    for (program, flags) in PROGRAMS {
        if give(program, flags, text).unwrap_or(false) {
            say!("Copied, with {program}.");
            return Ok(());
        }
    }
    ask_the_terminal(text)?;
    say!("No clipboard program works here, so the terminal was asked (OSC 52); some ignore that.");
    Ok(())
}

/// Returns whether `program` took it.
fn give(program: &str, flags: &[&str], text: &str) -> io::Result<bool> {
    // Windows would read UTF-8 in the console's code page.
    let bytes = if program == "clip.exe" && !text.is_ascii() {
        text.encode_utf16().flat_map(u16::to_le_bytes).collect()
    } else {
        Vec::from(text)
    };
    // Some stay behind to serve the text, and must not hold our streams.
    let mut command = Command::new(program);
    command.args(flags).stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
    let mut child = command.spawn()?;
    let written = child.stdin.take().expect("it was piped").write_all(&bytes);
    Ok(child.wait()?.success() && written.is_ok())
}

/// That works over SSH too, but no answer comes.
fn ask_the_terminal(text: &str) -> Result<()> {
    let sequence = format!("\x1b]52;c;{}\x07", base64(text.as_bytes()));
    let mut terminal: Box<dyn Write> = if stderr().is_terminal() {
        Box::new(stderr())
    } else {
        let terminal = File::options().write(true).open("/dev/tty");
        Box::new(
            terminal
                .map_err(|_| "--copy found no clipboard program that works, and no terminal")?,
        )
    };
    terminal.write_all(sequence.as_bytes()).map_err(failed("write to", Path::new("the terminal")))
}

fn base64(bytes: &[u8]) -> String {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    let quad = |three: &[u8]| {
        let bits =
            (0..3).fold(0, |bits, index| bits << 8 | *three.get(index).unwrap_or(&0) as usize);
        [0, 1, 2, 3].map(|index| {
            if index <= three.len() {
                DIGITS[bits >> (18 - 6 * index) & 63] as char
            } else {
                '='
            }
        })
    };
    bytes.chunks(3).flat_map(quad).collect()
}

#[test]
fn base64_is_that_of_rfc_4648() {
    assert_eq!(
        ["f", "fo", "foobar"].map(|text| base64(text.as_bytes())),
        ["Zg==", "Zm8=", "Zm9vYmFy"]
    );
}
