//! Waiting on loopback for one batch of problems.

use super::companion::{Batch, Statement};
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
    let (port, listeners) = bind(port).map_err(|cause| {
        format!("cannot listen on port {port}: {cause}; choose another with --port")
    })?;
    say!("Listening on port {port}. Press the extension's button on a problem or a contest.");

    let (sender, payloads) = channel();
    let mut clients = Vec::<JoinHandle<()>>::new();
    let mut received = HashMap::new();
    let mut unfinished: Option<Progress> = None;
    let mut all_made = true;
    loop {
        clients.retain(|client| !client.is_finished());
        if clients.len() < MAX_CLIENTS {
            for (stream, _) in listeners.iter().flat_map(TcpListener::accept) {
                let sender = sender.clone();
                clients.push(std::thread::spawn(move || serve(stream, &sender)));
            }
        }
        let Ok((payload, problem)) = payloads.recv_timeout(Duration::from_millis(10)) else {
            match unfinished {
                Some(Progress { since, count, size }) if since.elapsed() > BATCH_GAP => {
                    note!("only {count} of {size} problems arrived; listen and send again for the rest");
                    return Ok(false);
                }
                _ => continue,
            }
        };
        let Batch { id, size } = Batch::of(&payload);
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
        unfinished = Some(Progress { since: Instant::now(), count, size });
    }
}

/// How much of a batch has arrived.
#[derive(Clone, Copy)]
struct Progress {
    since: Instant,
    count: usize,
    size: usize,
}

/// The port, which the system chooses for 0, and listeners that never wait.
fn bind(port: u16) -> io::Result<(u16, Vec<TcpListener>)> {
    let mut listeners = vec![TcpListener::bind((Ipv4Addr::LOCALHOST, port))?];
    let port = listeners[0].local_addr()?.port();
    // `localhost` may mean either address, and a machine may have no IPv6.
    listeners.extend(TcpListener::bind((Ipv6Addr::LOCALHOST, port)));
    for listener in &listeners {
        listener.set_nonblocking(true)?;
    }
    Ok((port, listeners))
}

fn serve(mut stream: TcpStream, payloads: &Sender<(Json, Result<Statement>)>) {
    stream.set_nonblocking(false).ok();
    let body = read_post(Impatient { stream: &stream, deadline: Instant::now() + PATIENCE });
    let payload = body.and_then(|body| json::parse(&body).map_err(|_| "400 Bad Request"));
    let parsed = payload.map(|payload| (Statement::new(&payload), payload));
    let status = match &parsed {
        Ok((Ok(_), _)) => "200 OK",
        Ok((Err(_), _)) => "400 Bad Request",
        Err(status) => status,
    };
    let reply = format!("HTTP/1.1 {status}\r\nContent-Length: 0\r\nConnection: close\r\n\r\n");
    stream.write_all(reply.as_bytes()).ok();
    match parsed {
        // A faulty member of a batch still counts towards its end.
        Ok((problem, payload)) if problem.is_ok() || payload["batch"] != Json::Null => {
            drop(payloads.send((payload, problem)))
        }
        _ => note!("ignored a request: {status}"),
    }
}

/// A stream that fails once a deadline has passed, however slowly it is fed.
struct Impatient<'a> {
    stream: &'a TcpStream,
    deadline: Instant,
}

impl Read for Impatient<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left =
            self.deadline.checked_duration_since(Instant::now()).ok_or(io::ErrorKind::TimedOut)?;
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(buffer)
    }
}
