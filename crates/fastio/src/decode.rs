//! Turns text as editors and shells save it into plain UTF-8 with ASCII spaces.

/// Keeps the part of a character that one read cut off until the next brings the rest.
#[derive(Default)]
pub(crate) struct Decoder {
    pending: Vec<u8>,
    started: bool,
    utf16: Option<fn([u8; 2]) -> u16>,
}

impl Decoder {
    /// The clean form of the next `bytes`, or `None` if they are clean already. No bytes means
    /// the end of input.
    pub(crate) fn decode(&mut self, bytes: &[u8]) -> Option<String> {
        if self.utf16.is_none() && self.pending.is_empty() && bytes.is_ascii() {
            self.started = true;
            return None;
        }
        self.pending.extend(bytes);
        if !self.started && self.pending.len() >= 2 {
            self.started = true;
            match self.pending[..2] {
                [0xff, 0xfe] => self.utf16 = Some(u16::from_le_bytes),
                [0xfe, 0xff] => self.utf16 = Some(u16::from_be_bytes),
                _ => {}
            }
        }
        let mut text = String::new();
        let mut rest = &self.pending[..];
        while !rest.is_empty() {
            let (letter, width) = match self.first_char(rest) {
                Some(found) => found,
                None if bytes.is_empty() => ('\u{fffd}', rest.len()),
                None => break,
            };
            match letter {
                '\u{feff}' => {}
                '\u{a0}'..=char::MAX if letter.is_whitespace() => text.push(' '),
                _ => text.push(letter),
            }
            rest = &rest[width..];
        }
        self.pending = rest.to_vec();
        Some(text)
    }

    /// A character and its width in bytes, or `None` if it is not all there yet.
    fn first_char(&self, bytes: &[u8]) -> Option<(char, usize)> {
        if let Some(unit) = self.utf16 {
            let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
            return match char::decode_utf16(units).next()? {
                Ok(letter) => Some((letter, 2 * letter.len_utf16())),
                Err(_) => bytes.get(3).map(|_| ('\u{fffd}', 2)),
            };
        }
        let width = bytes[0].leading_ones().clamp(1, 4) as usize;
        match std::str::from_utf8(&bytes[..width.min(bytes.len())]) {
            Ok(text) => Some((text.chars().next()?, width)),
            Err(error) if error.error_len().is_none() => None,
            // Not UTF-8, so read it as Latin-1, whose no-break space is one byte.
            Err(_) if self.started => Some((bytes[0] as char, 1)),
            Err(_) => None,
        }
    }
}
