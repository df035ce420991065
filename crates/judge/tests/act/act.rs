//! Plays any program that the tool runs: a solution, a generator, a checker or an interactor.
//!
//! Its first arguments are steps, such as `act read say=8 exit=3`, which every system's shell leaves
//! alone. The rest are what the tool adds, and a step names those by their number, from 1.

use std::io::{self, stderr, stdin, stdout, Read, Write};
use std::path::Path;
use std::process::{exit, Command, Stdio};
use std::time::Duration;
use std::{env, fs, hint, thread};

fn main() {
    let arguments = Vec::from_iter(env::args().skip(1));
    let is_a_step = |word: &&String| {
        let verb = word.split('=').next().unwrap();
        !verb.is_empty() && verb.bytes().all(|letter| letter.is_ascii_lowercase() || letter == b'-')
    };
    let (steps, given) = arguments.split_at(arguments.iter().take_while(is_a_step).count());
    for step in steps {
        let (verb, value) = step.split_once('=').unwrap_or((step, ""));
        let is_known = speak(verb, value) || misbehave(verb, value) || help(verb, value, given);
        assert!(is_known, "{verb} is no step");
    }
}

/// What a solution does with its streams and its files.
fn speak(verb: &str, value: &str) -> bool {
    match verb {
        "say" => println!("{value}"),
        "warn" => eprintln!("{value}"),
        "variable" => println!("{}", env::var(value).unwrap()),
        "read" => drop(line()),
        "repeat" => println!("{}", line().unwrap_or_default()),
        "cat" => pour(stdin(), stdout()),
        "drain" => pour(stdin(), io::sink()),
        "show" => pour(fs::File::open(value).unwrap(), stdout()),
        "touch" => fs::write(value, "\n").unwrap(),
        "await" => {
            while !fs::read(value).is_ok_and(|text| text.ends_with(b"\n")) {
                thread::sleep(Duration::from_millis(5));
            }
        }
        "append" => {
            let (from, to) = value.split_once(':').unwrap();
            let to = fs::File::options().append(true).create(true).open(to).unwrap();
            pour(fs::File::open(from).unwrap(), to);
        }
        // Says its input if that is a number in the range, and otherwise fails.
        "within" => {
            let (low, high) = value.split_once("..").unwrap();
            match line().unwrap_or_default().parse() {
                Ok(found) if (number(low)..number(high)).contains(&found) => println!("{found}"),
                _ => exit(1),
            }
        }
        _ => return false,
    }
    true
}

fn misbehave(verb: &str, value: &str) -> bool {
    let itself = |step: &str| {
        let mut command = Command::new(env::current_exe().unwrap());
        command.arg(step);
        command
    };
    match verb {
        "exit" => exit(number(value) as i32),
        "abort" => std::process::abort(),
        "sleep" => thread::sleep(Duration::from_secs_f64(value.parse().unwrap())),
        "spin" => loop {
            hint::black_box(0);
        },
        "spin-in-children" => {
            for mut child in [itself("spin").spawn().unwrap(), itself("spin").spawn().unwrap()] {
                child.wait().unwrap();
            }
        }
        // Answers each line after a millisecond.
        "ponder" => {
            while line().is_some() {
                thread::sleep(Duration::from_millis(1));
                println!("no");
            }
        }
        "pester" => loop {
            println!("?");
        },
        "flood" => pour(io::repeat(b'y'), stdout()),
        "flood-errors" => pour(io::repeat(b'y'), stderr()),
        "bytes" => pour(io::repeat(b'y').take(number(value)), stdout()),
        "error-bytes" => pour(io::repeat(b'y').take(number(value)), stderr()),
        // Wine measures only a process that lives, so it holds the megabytes for a moment.
        "hog" => {
            let _held = hint::black_box(vec![1_u8; (number(value) as usize) << 20]);
            thread::sleep(Duration::from_millis(if cfg!(windows) { 200 } else { 0 }));
        }
        // Starts a child that leaves its group, and notes its id in a file.
        "stray" => {
            let mut stray = itself("sleep=999");
            #[cfg(unix)]
            std::os::unix::process::CommandExt::process_group(&mut stray, 0);
            let id = stray.stdin(Stdio::null()).spawn().unwrap().id();
            fs::write(value, format!("{id}\n")).unwrap();
        }
        _ => return false,
    }
    true
}

/// What generators, checkers and interactors do with the arguments that they are `given`.
fn help(verb: &str, value: &str, given: &[String]) -> bool {
    let argument = |place: &str| &given[number(place) as usize - 1];
    let file = |place: &str| fs::read_to_string(argument(place)).unwrap().trim().to_string();
    match verb {
        "arguments" => println!("<{}>", given.join("><")),
        "argument" => println!("{}", argument(value)),
        "size-times" => println!("{}", number(argument("2")) * number(value)),
        "only-seed" if argument("1") != value => exit(1),
        "only-seed" => {}
        "save" => pour(stdin(), fs::File::create(argument(value)).unwrap()),
        // `require=2:good` rejects unless the second file has that text.
        "require" => {
            let (place, text) = value.split_once(':').unwrap();
            if !file(place).contains(text) {
                exit(1);
            }
        }
        // Checkers of testlib and of Kattis, whose status is the solution's output.
        "obey" => exit(number(&file("2")) as i32),
        "obey-kattis" => {
            fs::write(Path::new(argument("3")).join("judgemessage.txt"), "why").unwrap();
            exit(number(&line().unwrap()) as i32);
        }
        "accept-the-answer" if file("2") == file("3") => exit(0),
        "accept-the-answer" => {}
        "score" => {
            eprintln!("points {}", file("2"));
            exit(7);
        }
        // An interactor that says its input and wants it back: `quiz=ACCEPT:REJECT`.
        "quiz" => {
            let (accept, reject) = value.split_once(':').unwrap();
            println!("{}", file("1"));
            match line() {
                Some(reply) if reply == file("1") => exit(number(accept) as i32),
                Some(_) => println!("-1"),
                None => {}
            }
            exit(number(reject) as i32);
        }
        _ => return false,
    }
    true
}

fn line() -> Option<String> {
    stdin().lines().next()?.ok()
}

fn number(text: &str) -> u64 {
    text.parse().unwrap()
}

fn pour(mut from: impl Read, mut to: impl Write) {
    io::copy(&mut from, &mut to).and_then(|_| to.flush()).unwrap();
}
