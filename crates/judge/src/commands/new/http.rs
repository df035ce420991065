//! Reads one HTTP request, and takes only a JSON post that is addressed to this machine.

use std::io::{BufRead, BufReader, Read};

const MAX_HEAD: u64 = 16 << 10;
const MAX_BODY: u64 = 16 << 20;

/// The body of the request, or the status that refuses it.
pub fn read_post(stream: impl Read) -> Result<String, &'static str> {
    let mut stream = BufReader::new(stream).take(MAX_HEAD);
    let mut head = Vec::new();
    loop {
        let mut line = String::new();
        match stream.read_line(&mut line) {
            Ok(_) if line.ends_with('\n') && line.trim().is_empty() => break,
            Ok(_) if line.ends_with('\n') => head.push(line.trim().to_ascii_lowercase()),
            _ if stream.limit() == 0 => return Err("431 Request Header Fields Too Large"),
            _ => return Err("400 Bad Request"),
        }
    }
    let header = |name: &str| {
        head.iter().find_map(|line| Some(line.strip_prefix(name)?.strip_prefix(':')?.trim()))
    };
    if !head.first().is_some_and(|line| line.starts_with("post ")) {
        return Err("405 Method Not Allowed");
    }
    // A web page can reach loopback too, but only under its own host name or with a plainer type.
    let is_local = |host: &str| {
        ["localhost", "127.0.0.1", "[::1]"].contains(
            &host.trim_end_matches(|c: char| c.is_ascii_digit()).strip_suffix(':').unwrap_or(host),
        )
    };
    if !header("host").is_none_or(is_local) {
        return Err("403 Forbidden");
    } else if header("content-type").and_then(|kind| kind.split(';').next()).map(str::trim)
        != Some("application/json")
    {
        return Err("415 Unsupported Media Type");
    }
    let len: u64 =
        header("content-length").and_then(|len| len.parse().ok()).ok_or("411 Length Required")?;
    if len > MAX_BODY {
        return Err("413 Content Too Large");
    }
    stream.set_limit(len);
    let mut body = String::new();
    match stream.read_to_string(&mut body) {
        Ok(read) if read as u64 == len => Ok(body),
        _ => Err("400 Bad Request"),
    }
}

#[cfg(test)]
mod tests {
    use super::read_post;
    use std::io::{self, Read};
    use testkit::Rng;

    fn request(rng: &mut Rng, body: &str) -> String {
        let mut headers = [
            format!("{}: {}", rng.pick(&["Content-Length", "content-length"]), body.len()),
            format!(
                "Content-Type:{}",
                rng.pick(&["application/json", " Application/JSON; charset=utf-8"])
            ),
            format!("Host: {}", rng.pick(&["localhost:10043", "127.0.0.1", "[::1]:1"])),
            format!("X-Other: {}", rng.word("ab: ", 9)),
        ];
        rng.shuffle(&mut headers);
        format!("POST / HTTP/1.1\r\n{}\r\n\r\n{body}", headers.join("\r\n"))
    }

    #[test]
    fn a_post_reads_whole_however_it_arrives_and_no_part_of_it_does() {
        let mut rng = Rng::new(1);
        for _ in 0..3000 {
            let len = rng.index(0..=30);
            let body = rng.word("{}\r\n\"a:", len) + "한";
            let mut bytes = request(&mut rng, &body).into_bytes();
            let (first, rest) = bytes.split_at(rng.index(0..=bytes.len() - 1));
            assert_eq!(read_post(first.chain(rest).chain(io::repeat(b'x'))), Ok(body.clone()));
            assert!(read_post(first).is_err());
            let at = rng.index(0..=bytes.len() - 1);
            bytes[at] = rng.bits() as u8;
            assert!(read_post(&bytes[..]).ok().is_none_or(|read| read.len() <= body.len()));
        }
    }

    #[test]
    fn all_else_is_refused_with_its_status() {
        let good = "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: \
             application/json\r\nContent-Length: 2\r\n\r\n{}";
        let changes = [
            ("POST", "GET", "405"),
            ("localhost", "localhost.example:1", "403"),
            ("application/json", "text/plain", "415"),
            (": 2", ": -2", "411"),
            (": 2", ": 99999999999", "413"),
        ];
        for (old, new, status) in changes {
            assert!(read_post(good.replace(old, new).as_bytes()).unwrap_err().starts_with(status));
        }
        assert!(read_post(io::repeat(b'a')).unwrap_err().starts_with("431"));
    }
}
