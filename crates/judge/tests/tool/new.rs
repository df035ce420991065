use crate::Sandbox;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpStream};
use std::process::Stdio;

fn payload(title: &str, link: &str, more: &str) -> String {
    format!(
        r#"{{"name":"{title}","url":"{link}","timeLimit":1500,"memoryLimit":64,"tests":[{{"input":"2\n1 2\n","output":"3\n"}}]{more}}}"#
    )
}

fn problems(sandbox: &Sandbox) -> Vec<String> {
    let entries = std::fs::read_dir(sandbox.0.join("problems")).unwrap();
    let mut names: Vec<String> =
        entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}

#[test]
fn names_that_would_break_the_workspace_are_refused() {
    let sandbox = Sandbox::new("names");
    sandbox.case("kept/a", "", "");
    sandbox.expect(&["new", "1008"], 2, &["try problem_1008"]);
    for name in [
        "",
        "../up",
        "a b",
        "한글",
        "fn",
        "test",
        "build",
        "com1",
        "echo",
        "kept",
        "grid",
        "ringside_fastio",
    ] {
        sandbox.expect(&["new", name], 2, &["error: "]);
    }
    for bad in ["", "[1", "{}", r#"{"name":"x","tests":[{"input":1}]}"#] {
        sandbox.write("files/bad.json", bad);
        sandbox.expect(&["new", "--from", "bad.json"], 2, &["bad.json: not"]);
    }
    assert_eq!(problems(&sandbox), ["echo"]);
}

#[test]
fn a_title_is_only_ever_text() {
    let sandbox = Sandbox::new("import");
    let nasty = r#"../\"; }\n[x] \\ @NAME@ @HELP@ {0} \u202e \u0000 */ 한"#;
    let more = r#","interactive":true,"input":{"type":"file","fileName":"in.txt"}"#;
    sandbox.write(
        "files/a.json",
        &format!("\u{feff}{}", payload(nasty, &format!("https://judge.example/7?{nasty}"), more)),
    );
    sandbox.expect(
        &["new", "--from", "a.json"],
        0,
        &["problems/judge_7", "interactive", "\"in.txt\" for input"],
    );
    sandbox.expect(&["check", "judge_7"], 0, &["judge_7/sample-1", "1 passed"]);
    assert!(sandbox
        .read("problems/judge_7/Cargo.toml")
        .contains("time-limit = 1.5\nmemory-limit = 64\n"));

    sandbox.write("problems/judge_7/src/main.rs", "my work");
    sandbox.expect(&["new", "--from", "a.json"], 2, &["already here as judge_7"]);
    sandbox.expect(&["new", "again", "--from", "a.json"], 0, &[]);
    assert_eq!(sandbox.read("problems/judge_7/src/main.rs"), "my work");
    assert_eq!(problems(&sandbox), ["again", "echo", "judge_7"]);
}

#[test]
fn a_limit_is_never_dropped_silently() {
    let sandbox = Sandbox::new("limits");
    let payload = r#"{"name":"x","timeLimit":"2500","memoryLimit":"n/a","tests":[]}"#;
    sandbox.write("files/a.json", payload);
    sandbox.expect(&["new", "odd", "--from", "a.json"], 0, &["no usable memory-limit"]);
    assert!(sandbox.read("problems/odd/Cargo.toml").contains("\ntime-limit = 2.5\n# memory-limit"));
}

#[test]
fn listening_ends_with_the_batch_despite_other_clients() {
    let sandbox = Sandbox::new("listen");
    let mut tool = sandbox
        .command(&["new", "--listen", "--port", "0"])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let greeting = BufReader::new(tool.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let port: u16 = greeting.split([' ', '.']).nth(3).unwrap().parse().unwrap();
    let connect = || TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
    let post = |kind: &str, body: &str| {
        let (mut stream, mut status) = (connect(), [0; 12]);
        let request = format!(
            "POST / HTTP/1.1\r\nContent-Type: {kind}\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        );
        stream.write_all(request.as_bytes()).and_then(|()| stream.read_exact(&mut status)).unwrap();
        String::from_utf8_lossy(&status[9..]).into_owned()
    };

    let _silent = connect();
    let member = |link| payload("Same title", link, r#","batch":{"id":"b","size":2}"#);
    assert_eq!(post("text/plain", &member("https://x.example/0")), "415");
    assert_eq!(post("application/json", "{}"), "400");
    assert_eq!(post("application/json", &member("https://x.example/?id=1")), "200");
    assert_eq!(post("application/json", &member("https://x.example/?id=2")), "200");
    assert!(tool.wait().unwrap().success());
    assert_eq!(problems(&sandbox), ["echo", "x", "x_2"]);
}
