//! Waiting on loopback for one batch of problems.

use super::companion::{batch, Statement};
use super::http::read_post;
use crate::cli::terminal::{note, say};
use harness::Result;
use json::Json;
use std::collections::HashMap;
use std::io::{self, Read, Write};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::sync::mpsc::{channel, Sender};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// How long a client has for its whole request.
const PATIENCE: Duration = Duration::from_secs(5);
/// The extension sends a batch all at once, and gives up on a post after half a second.
const BATCH_GAP: Duration = Duration::from_secs(5);
const MAX_CLIENTS: usize = 32;

/// Imports problems until a batch is complete, and returns whether all of them were made.
pub fn listen(port: u16, mut import: impl FnMut(Statement) -> Result<()>) -> Result<bool> {
    let refused = |cause: io::Error| {
        format!("cannot listen on port {port}: {cause}; choose another with --port")
    };
    let first = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(refused)?;
    let port = first.local_addr().map_err(refused)?.port();
    // `localhost` may mean either address, and a machine may have no IPv6.
    let listeners: Vec<TcpListener> =
        [first].into_iter().chain(TcpListener::bind((Ipv6Addr::LOCALHOST, port))).collect();
    listeners.iter().try_for_each(|listener| listener.set_nonblocking(true)).map_err(refused)?;
    say!("Listening on port {port}. Press the extension's button on a problem or a contest.");

    let (sender, payloads) = channel();
    let (mut clients, mut all_made) = (Vec::<JoinHandle<()>>::new(), true);
    let (mut received, mut last) = (HashMap::new(), None::<(Instant, usize, usize)>);
    loop {
        clients.retain(|client| !client.is_finished());
        for (stream, _) in listeners
            .iter()
            .filter(|_| clients.len() < MAX_CLIENTS)
            .flat_map(TcpListener::accept)
            .collect::<Vec<_>>()
        {
            let sender = sender.clone();
            clients.push(std::thread::spawn(move || serve(stream, &sender)));
        }
        let Ok((payload, problem)) = payloads.recv_timeout(Duration::from_millis(10)) else {
            match last {
                Some((arrival, count, size)) if arrival.elapsed() > BATCH_GAP => {
                    note!(
                        "only {count} of {size} problems arrived; listen and send again for \
                         the rest"
                    );
                    return Ok(false);
                }
                _ => continue,
            }
        };
        let (id, size) = batch(&payload);
        let count = *received.entry(id).and_modify(|count| *count += 1).or_insert(1);
        if size > 1 {
            say!("{count} of {size}:");
        }
        if let Err(why) = problem.and_then(&mut import) {
            note!("error: {why}");
            all_made = false;
        }
        if count >= size {
            return Ok(all_made);
        }
        last = Some((Instant::now(), count, size));
    }
}

fn serve(mut stream: TcpStream, payloads: &Sender<(Json, Result<Statement>)>) {
    stream.set_nonblocking(false).ok();
    let body = read_post(Impatient(&stream, Instant::now() + PATIENCE));
    let payload = body.and_then(|body| json::parse(&body).map_err(|_| "400 Bad Request"));
    let parsed = payload.map(|payload| (Statement::new(&payload), payload));
    let status = match &parsed {
        Ok((Ok(_), _)) => "200 OK",
        Ok((Err(_), _)) => "400 Bad Request",
        Err(status) => status,
    };
    stream
        .write_all(
            format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n")
                .as_bytes(),
        )
        .ok();
    match parsed {
        // A faulty member of a batch still counts towards its end.
        Ok((problem, payload)) if problem.is_ok() || payload["batch"] != Json::Null => {
            drop(payloads.send((payload, problem)))
        }
        _ => note!("ignored a request: {status}"),
    }
}

/// A stream that fails once a deadline has passed, however slowly it is fed.
struct Impatient<'a>(&'a TcpStream, Instant);

impl Read for Impatient<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.1.checked_duration_since(Instant::now()).ok_or(io::ErrorKind::TimedOut)?;
        self.0.set_read_timeout(Some(left))?;
        self.0.read(buffer)
    }
}
