//! Reads the JSON that Cargo, rustc and Competitive Companion write.
//!
//! ```
//! let value = json::parse(r#"{"tests": [{"input": "5\n"}]}"#)?;
//! assert_eq!(value["tests"].items()[0]["input"].text(), Some("5\n"));
//! assert_eq!(value["missing"]["too"], json::Json::Null);
//! # Ok::<(), String>(())
//! ```

/// Deeper nesting is refused, so that no input can exhaust the stack.
const MAX_DEPTH: usize = 128;

/// A JSON value. Indexing it by a key that it lacks gives `Null`.
#[derive(Clone, Debug, PartialEq)]
pub enum Json {
    /// `null`
    Null,
    /// `true` or `false`
    Bool(bool),
    /// A finite number.
    Number(f64),
    /// A string. Half of a surrogate pair becomes U+FFFD.
    Text(String),
    /// An array.
    List(Vec<Json>),
    /// An object, in the order of its keys.
    Object(Vec<(String, Json)>),
}

impl Json {
    /// The string, if it is one.
    pub fn text(&self) -> Option<&str> {
        if let Json::Text(text) = self {
            Some(text)
        } else {
            None
        }
    }

    /// The number, if it is one.
    pub fn number(&self) -> Option<f64> {
        if let Json::Number(number) = self {
            Some(*number)
        } else {
            None
        }
    }

    /// The elements of an array. Anything else has none.
    pub fn items(&self) -> &[Json] {
        if let Json::List(items) = self {
            items
        } else {
            &[]
        }
    }

    /// The members of an object. Anything else has none.
    pub fn members(&self) -> &[(String, Json)] {
        if let Json::Object(members) = self {
            members
        } else {
            &[]
        }
    }
}

impl std::ops::Index<&str> for Json {
    type Output = Json;

    fn index(&self, key: &str) -> &Json {
        self.members().iter().find(|member| member.0 == key).map_or(&Json::Null, |member| &member.1)
    }
}

/// The one value in `text`, or what was expected instead and where.
pub fn parse(text: &str) -> Result<Json, String> {
    let mut parser = Parser { rest: text };
    let value = parser.value(0).and_then(|value| {
        parser.skip_space();
        parser.rest.is_empty().then_some(value).ok_or("the end")
    });
    value.map_err(|what| format!("expected {what} at byte {}", text.len() - parser.rest.len()))
}

type Parsed<T> = Result<T, &'static str>;

struct Parser<'a> {
    rest: &'a str,
}

impl Parser<'_> {
    fn skip_space(&mut self) {
        self.rest = self.rest.trim_start_matches([' ', '\t', '\n', '\r']);
    }

    fn eat(&mut self, start: &str) -> bool {
        self.skip_space();
        self.rest.strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }

    fn value(&mut self, depth: usize) -> Parsed<Json> {
        if depth > MAX_DEPTH {
            Err("less nesting")
        } else if self.eat("[") {
            self.sequence("]", |parser| parser.value(depth + 1)).map(Json::List)
        } else if self.eat("{") {
            self.sequence("}", |parser| parser.member(depth + 1)).map(Json::Object)
        } else if self.eat("\"") {
            self.string().map(Json::Text)
        } else {
            let words =
                [("null", Json::Null), ("true", Json::Bool(true)), ("false", Json::Bool(false))];
            words
                .into_iter()
                .find(|word| self.eat(word.0))
                .map_or_else(|| self.number(), |word| Ok(word.1))
        }
    }

    fn sequence<T>(
        &mut self,
        close: &str,
        item: impl Fn(&mut Self) -> Parsed<T>,
    ) -> Parsed<Vec<T>> {
        let mut items = Vec::new();
        while !self.eat(close) {
            if !items.is_empty() && !self.eat(",") {
                return Err("a comma or a closing bracket");
            }
            items.push(item(self)?);
        }
        Ok(items)
    }

    fn member(&mut self, depth: usize) -> Parsed<(String, Json)> {
        let key = if self.eat("\"") { self.string()? } else { return Err("a key") };
        if self.eat(":") {
            Ok((key, self.value(depth)?))
        } else {
            Err("a colon")
        }
    }

    fn number(&mut self) -> Parsed<Json> {
        let rest =
            self.rest.trim_start_matches(|c: char| c.is_ascii_digit() || "+-.eE".contains(c));
        let text = &self.rest[..self.rest.len() - rest.len()];
        let number =
            text.parse().ok().filter(|number: &f64| number.is_finite()).ok_or("a value")?;
        self.rest = rest;
        Ok(Json::Number(number))
    }

    fn string(&mut self) -> Parsed<String> {
        let mut text = String::new();
        loop {
            let end =
                self.rest.find(|c| c == '"' || c == '\\' || c < ' ').ok_or("a closing quote")?;
            text += &self.rest[..end];
            self.rest = &self.rest[end..];
            match self.rest.as_bytes() {
                [b'"', ..] => {
                    self.rest = &self.rest[1..];
                    return Ok(text);
                }
                [b'\\', b'u', ..] => text += &String::from_utf16_lossy(&self.code_units()?),
                [b'\\', letter, ..] => {
                    let index = b"\"\\/bfnrt"
                        .iter()
                        .position(|known| known == letter)
                        .ok_or("an escape")?;
                    text.push(b"\"\\/\x08\x0c\n\r\t"[index] as char);
                    self.rest = &self.rest[2..];
                }
                _ => return Err("a closing quote"),
            }
        }
    }

    fn code_units(&mut self) -> Parsed<Vec<u16>> {
        let mut units = Vec::new();
        while let Some(rest) = self.rest.strip_prefix("\\u") {
            let digits = rest.get(..4).filter(|digits| !digits.starts_with('+'));
            units.push(
                digits
                    .and_then(|digits| u16::from_str_radix(digits, 16).ok())
                    .ok_or("four hex digits")?,
            );
            self.rest = &rest[4..];
        }
        Ok(units)
    }
}
