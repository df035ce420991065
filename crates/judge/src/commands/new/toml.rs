//! The little of TOML that writing a manifest needs.

/// `text` as it stands between double quotes.
pub fn escaped(text: &str) -> String {
    let escape = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        _ if letter.is_control() => format!("\\u{:04x}", letter as u32),
        _ => letter.into(),
    };
    text.chars().map(escape).collect()
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", escaped(text))
}
