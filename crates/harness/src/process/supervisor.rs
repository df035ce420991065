//! The process that serves a worker's requests.

use super::run::Request;
use super::system;
use super::watch::{Host, Watch, IS_ABANDONED};
use super::wire::Message;
use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::mpsc::channel;

/// The hidden command that makes the tool a supervisor.
pub const SUPERVISE: &str = "--supervise";

/// Serves the requests on standard input until that ends.
pub fn supervise() {
    system::become_supervisor();
    let (sender, messages) = channel();
    std::thread::spawn(move || {
        while let Ok(message) = Message::receive(&mut io::stdin()) {
            sender.send(message).ok();
        }
        IS_ABANDONED.store(true, Relaxed);
    });
    for mut message in messages {
        let (Some(captured), Some(request)) = (message.path(), Request::read(&mut message)) else {
            break;
        };
        let mut reply = Message::default();
        match Watch::new(&request, Host::Supervisor).run(&captured) {
            Ok(run) => run.write(reply.put_text("")),
            Err(why) => drop(reply.put_text(why)),
        }
        reply.send(&mut io::stdout()).ok();
    }
}
