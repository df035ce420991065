//! Turns text as editors and shells save it into plain UTF-8 with ASCII spaces.

/// Takes the whole characters out of `raw`, or everything if it `is_last`, and returns them clean.
///
/// A UTF-16 byte-order mark stays at the front of `raw` for the next call. Text that is not UTF-8
/// is read as Latin-1, whose no-break space is one byte.
pub fn decode(raw: &mut Vec<u8>, is_last: bool) -> String {
    let mut text: String = match (&raw[..], std::str::from_utf8(raw)) {
        ([0xfe..=0xff], _) => String::new(),
        ([0xff, 0xfe, ..] | [0xfe, 0xff, ..], _) => {
            let high = raw[0] as usize % 2;
            let unit = |pair: &[u8]| u16::from_be_bytes([pair[high], pair[1 - high]]);
            let mut units: Vec<_> = raw[2..].chunks_exact(2).map(unit).collect();
            if let [.., 0xd800..=0xdbff] = units[..] {
                units.pop();
            }
            raw.drain(2 * !is_last as usize..2 + 2 * units.len());
            String::from_utf16_lossy(&units)
        }
        (_, Err(e)) if e.error_len().is_some() => raw.drain(..).map(char::from).collect(),
        (_, valid) => {
            let len = valid.map_or_else(|e| e.valid_up_to(), str::len);
            String::from_utf8_lossy(raw.drain(..len).as_slice()).into()
        }
    };
    if is_last && !raw.is_empty() {
        text.push('\u{fffd}');
    }
    text.replace('\u{feff}', "").replace(|c: char| c > '~' && c.is_whitespace(), " ")
}
