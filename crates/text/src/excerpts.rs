//! Other programs' text, cut to fit a screen with nothing in it unseen.

/// The most characters of a line in an excerpt.
const WIDTH: usize = 200;
/// The most bytes that an excerpt looks at, at each end.
const REACH: usize = 1 << 16;

/// The start of `text`, indented, in at most `lines` lines.
pub fn excerpt(text: &[u8], lines: usize) -> String {
    let start = String::from_utf8_lossy(&text[..text.len().min(REACH)]);
    let mut shown: Vec<String> =
        start.trim_end().lines().take(lines + 1).map(|line| clip(line, WIDTH)).collect();
    if shown.len() > lines || text.len() > REACH {
        shown.truncate(lines);
        shown.push(format!("... ({} bytes in all)", text.len()));
    }
    indent(&shown)
}

/// The last `lines` lines of `text`, indented. That is where a panic's message is.
pub fn ending(text: &[u8], lines: usize) -> String {
    let end = String::from_utf8_lossy(&text[text.len().saturating_sub(REACH)..]);
    let all: Vec<&str> = end.trim().lines().collect();
    let skipped = all.len().saturating_sub(lines);
    let marker = (skipped > 0).then(|| "...".to_string());
    indent(&Vec::from_iter(
        marker.into_iter().chain(all[skipped..].iter().map(|line| clip(line, WIDTH))),
    ))
}

/// All of `text`, indented.
pub fn whole(text: &[u8]) -> String {
    indent(&Vec::from_iter(
        String::from_utf8_lossy(text).lines().map(|line| clip(line, usize::MAX)),
    ))
}

fn indent(lines: &[String]) -> String {
    lines.iter().map(|line| format!("    {line}")).collect::<Vec<_>>().join("\n")
}

/// At most `width` characters of `line`, with the invisible ones spelt out.
pub fn clip(line: &str, width: usize) -> String {
    let spell = |letter: char| match letter {
        '\'' | '"' | '\\' => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    };
    let more = if line.chars().nth(width).is_some() { "..." } else { "" };
    line.chars().take(width).map(spell).collect::<String>() + more
}

#[test]
fn what_cannot_be_seen_is_spelt_out() {
    assert_eq!(
        clip("a\u{a0}\u{200b}\t\0\x1b\u{feff} \"한\\", 99),
        "a\\u{a0}\\u{200b}\\t\\0\\u{1b}\\u{feff} \"한\\"
    );
    assert_eq!(ending(b"1\n2\n3\n", 2), "    ...\n    2\n    3");
}
