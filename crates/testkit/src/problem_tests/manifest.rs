//! A `Cargo.toml`, for a test that needs its problem's settings and does not start Cargo.
//!
//! Cargo has just accepted the text, so nothing is checked.

use json::Json;

pub fn parse(text: &str) -> Json {
    let mut parser = Parser { rest: text };
    let mut root = Json::Null;
    let mut table = &mut root;
    while !parser.skip_blanks().is_empty() {
        if parser.eat("[[") {
            table = parser.key(&mut root);
            *table = Json::List([table.items(), &[Json::Null]].concat());
            parser.eat("]]");
        } else if parser.eat("[") {
            table = parser.key(&mut root);
            parser.eat("]");
        } else {
            parser.pair(table);
        }
    }
    root
}

struct Parser<'t> {
    rest: &'t str,
}

impl<'t> Parser<'t> {
    /// Comments and commas count as blanks.
    fn skip_blanks(&mut self) -> &'t str {
        self.rest = self.rest.trim_start_matches([' ', '\t', '\r', '\n', ',']);
        if self.rest.starts_with('#') {
            self.take_until(&['\n']);
            self.skip_blanks();
        }
        self.rest
    }

    fn eat(&mut self, start: &str) -> bool {
        self.skip_blanks().strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }

    fn take_until(&mut self, ends: &[char]) -> &'t str {
        let taken;
        (taken, self.rest) = self.rest.split_at(self.rest.find(ends).unwrap_or(self.rest.len()));
        taken
    }

    /// Reads a key such as `a."b".c`, and returns its place in `table`, or in the last of an array.
    fn key<'j>(&mut self, table: &'j mut Json) -> &'j mut Json {
        if let Json::List(tables) = table {
            return self.key(tables.last_mut().expect("a header made one"));
        }
        let name = self.string().unwrap_or_else(|| self.take_until(&['.', '=', ']']).trim().into());
        if table.members().is_empty() {
            *table = Json::Object(Vec::new());
        }
        let Json::Object(members) = table else { unreachable!("it was just made one") };
        let index = members.iter().position(|(known, _)| *known == name).unwrap_or_else(|| {
            members.push((name, Json::Null));
            members.len() - 1
        });
        let place = &mut members[index].1;
        if self.eat(".") {
            return self.key(place);
        }
        place
    }

    fn pair(&mut self, table: &mut Json) {
        let place = self.key(table);
        assert!(self.eat("="), "cannot read Cargo.toml at {:.40}", self.rest);
        *place = self.value();
    }

    fn value(&mut self) -> Json {
        if self.eat("[") {
            Json::List(std::iter::from_fn(|| (!self.eat("]")).then(|| self.value())).collect())
        } else if self.eat("{") {
            let mut table = Json::Object(Vec::new());
            while !self.eat("}") {
                self.pair(&mut table);
            }
            table
        } else if let Some(text) = self.string() {
            Json::Text(text)
        } else {
            let word = self.take_until(&[',', ']', '}', '#', '\n']).replace(['_', '+'], "");
            json::parse(&word).unwrap_or(Json::Null)
        }
    }

    fn string(&mut self) -> Option<String> {
        let quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| self.eat(quote))?;
        let has_escapes = quote.starts_with('"');
        let mut len = 0;
        while !self.rest.as_bytes()[len..].starts_with(quote.as_bytes()) {
            len += if has_escapes && self.rest.as_bytes()[len] == b'\\' { 2 } else { 1 };
        }
        let text = self.rest[..len].trim_start_matches(['\r', '\n']);
        self.rest = &self.rest[len + quote.len()..];
        // TOML's usual escapes are JSON's.
        match json::parse(&format!("\"{text}\"")) {
            Ok(Json::Text(unescaped)) if has_escapes => Some(unescaped),
            _ => Some(text.into()),
        }
    }
}
