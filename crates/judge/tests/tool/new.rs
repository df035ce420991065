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
    let entries = std::fs::read_dir(sandbox.path("problems")).unwrap();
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
    let sandbox = Sandbox::warm("import");
    let nasty = r#"../\"; }\n[x] \\ @NAME@ @HELP@ {0} \u202e \u0000 */ 한"#;
    let more = r#","input":{"type":"file","fileName":"in.txt"}"#;
    sandbox.write(
        "files/a.json",
        &format!("\u{feff}{}", payload(nasty, &format!("https://judge.example/7?{nasty}"), more)),
    );
    sandbox.expect(&["new", "--from", "a.json"], 0, &["problems/judge_7", "\"in.txt\" for input"]);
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
    assert_eq!(problems(&sandbox), ["echo", "x_1", "x_2"]);
}

#[test]
fn a_problem_is_known_by_its_link_and_its_title() {
    let sandbox = Sandbox::warm("identity");
    let import = |title: &str, link: &str, status: i32, said: &str| {
        sandbox.write("files/a.json", &payload(title, link, ""));
        sandbox.expect(&["new", "--from", "a.json"], status, &[said]);
    };
    let page = "https://codeforces.com/contest/118/problems";
    import("A. One", page, 0, "problems/codeforces_118_a,");
    import("B. Two", page, 0, "problems/codeforces_118_b,");
    import("B. Two", page, 2, "already here as codeforces_118_b");
    import(
        "A. Один",
        "https://www.codeforces.com/problemset/problem/118/A?locale=ru",
        2,
        "already here as codeforces_118_a",
    );
    import("하나", "", 0, "problems/problem,");
    import("둘", "", 0, "problems/problem_2,");
    import("둘", "", 2, "already here as problem_2");
    sandbox.package(
        "problems/echo",
        "[package.metadata.judge]\nlinks = [\"https://www.acmicpc.net/problem/3190\"]",
    );
    import("뱀", "https://acmicpc.net/problem/3190", 0, "practice for boj_3190");
    import("뱀", "https://acmicpc.net/problem/3190", 2, "already here as boj_3190");

    for (link, name) in [
        ("http://golf.shinh.org/p.rb?one", "shinh_one,"),
        ("http://golf.shinh.org/p.rb?two", "shinh_two,"),
        ("https://x.example/view?one", "x_view,"),
        ("https://x.example/view?two", "x_view_2,"),
        ("https://open.kattis.com/problems/hello", "kattis_hello,"),
        ("https://itu.kattis.com/problems/hello", "kattis_hello_2,"),
    ] {
        import("Same", link, 0, name);
        import("Same", link, 2, &format!("already here as {name}"));
    }
    import("Other", "https://x.example/view?one#second", 0, "x_view_3,");

    sandbox.expect(&["check", "118_b"], 0, &["codeforces_118_b/sample-1"]);
    sandbox.expect(&["check", "a"], 0, &["codeforces_118_a/sample-1"]);
    sandbox.expect(
        &["check", "codeforces_181_a"],
        2,
        &["the nearest are codeforces_118_a, codeforces_118_b, "],
    );
    let mut here = sandbox.command(&["check", "."]);
    let output = here.current_dir(sandbox.path("problems/codeforces_118_b/src")).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("codeforces_118_b/sample-1"));
}

#[test]
fn every_template_works_and_is_the_users_to_edit() {
    let sandbox = Sandbox::warm("templates");
    sandbox.expect(&["new", "any", "--checker"], 0, &[]);
    sandbox.write("files/a.json", &payload("A", "", r#","interactive":true"#));
    sandbox.expect(&["new", "asks", "--from", "a.json"], 0, &["interactive"]);
    let files =
        r#","input":{"type":"file","fileName":"a.in"},"output":{"type":"file","fileName":"a.out"}"#;
    sandbox.write("files/a.json", &payload("B", "", files));
    sandbox.expect(&["new", "filed", "--from", "a.json"], 0, &[]);
    sandbox.case("any/example", "10", "5 5");
    sandbox.write("testdata/asks/example.in", "100 37");
    for (name, role) in [("any", "check"), ("asks", "interact"), ("filed", "naive")] {
        sandbox.adopt(name, role);
    }
    sandbox.expect(&["check", "any", "asks", "filed"], 0, &["3 passed"]);
    sandbox.expect(&["stress", "any", "asks", "filed", "--cases", "30"], 0, &[]);
    for name in ["any", "asks"] {
        sandbox.expect(&["check", name, "--protocol", "kattis"], 0, &["1 passed"]);
        for protocol in ["testlib", "kattis"] {
            sandbox.expect(
                &["check", name, "--protocol", protocol, "--command", "act \"say=x y\""],
                1,
                &["WA ", "expected "],
            );
        }
    }
    sandbox.expect(
        &["check", "any", "--command", "act \"say=5 5 5\""],
        1,
        &["expected the end of the output"],
    );
    sandbox.write("testdata/any/example.in", "ten");
    sandbox.expect(
        &["check", "any", "--command", "act \"say=5 5\""],
        2,
        &["the checker itself failed"],
    );

    sandbox.write("scripts/templates/main.rs", "fn main() { /* mine, for @NAME@ */ }");
    sandbox.expect(&["new", "own"], 0, &[]);
    assert!(sandbox.read("problems/own/src/main.rs").contains("mine, for own"));
    sandbox.write("scripts/templates/manifest.toml", "[package");
    sandbox.expect(&["new", "broken"], 2, &["scripts/templates/manifest.toml"]);
    assert_eq!(problems(&sandbox), ["any", "asks", "echo", "filed", "own"]);
}

#[test]
fn a_lost_member_of_a_batch_is_not_waited_for() {
    let sandbox = Sandbox::new("lost");
    let mut listen = sandbox.command(&["new", "--listen", "--port", "0"]);
    let mut tool = listen.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut lines = BufReader::new(tool.stdout.take().unwrap()).lines().map(Result::unwrap);
    let port: u16 = lines.next().unwrap().split([' ', '.']).nth(3).unwrap().parse().unwrap();
    let body = payload("A", "https://x.example/1", r#","batch":{"id":"b","size":3}"#);
    let head = "POST / HTTP/1.1\r\nContent-Type: application/json\r\nContent-Length";
    let mut stream = TcpStream::connect((Ipv4Addr::LOCALHOST, port)).unwrap();
    write!(stream, "{head}: {}\r\n\r\n{body}", body.len()).unwrap();
    assert_eq!(lines.next().unwrap(), "1 of 3:");
    let output = tool.wait_with_output().unwrap();
    assert!(
        output.status.code() == Some(1)
            && output.stderr.starts_with(b"only 1 of 3 problems arrived")
    );
}
