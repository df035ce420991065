//! Seeded documents read back as they were made, and damaged ones never panic.

use json::{parse, Json};
use testkit::Rng;

fn string(rng: &mut Rng) -> (String, String) {
    let pieces = [
        ("a", "a"),
        ("\"", "\\\""),
        ("\\", "\\\\"),
        ("/", "\\/"),
        ("\n", "\\n"),
        ("\u{8}", "\\b"),
        ("한", "한"),
        ("é", "\\u00E9"),
        ("😀", "\\ud83d\\ude00"),
        ("]", "]"),
    ];
    let (value, text): (String, String) = (0..rng.index(0..=5)).map(|_| rng.pick(&pieces)).unzip();
    (value, format!("\"{text}\""))
}

fn document(rng: &mut Rng, depth: usize) -> (Json, String) {
    let (space, count) = (rng.pick(&["", " ", "\r\n\t"]), rng.index(0..=3));
    let (value, text) = match rng.index(0..=if depth < 4 { 5 } else { 3 }) {
        0 => (Json::Null, "null".into()),
        1 => (Json::Bool(count > 1), (count > 1).to_string()),
        2 => {
            let number = rng.int(-9999..=9999) as f64 / 8.0;
            (
                Json::Number(number),
                if count > 1 { format!("{number:e}") } else { number.to_string() },
            )
        }
        3 => {
            let (value, text) = string(rng);
            (Json::Text(value), text)
        }
        4 => {
            let (items, texts): (Vec<_>, Vec<_>) =
                (0..count).map(|_| document(rng, depth + 1)).unzip();
            (Json::List(items), format!("[{}{space}]", texts.join(",")))
        }
        _ => {
            let member = |_| {
                let (key, value) = (string(rng), document(rng, depth + 1));
                ((key.0, value.0), format!("{}{space}:{}", key.1, value.1))
            };
            let (members, texts): (Vec<_>, Vec<_>) = (0..count).map(member).unzip();
            (Json::Object(members), format!("{{{space}{}}}", texts.join(",")))
        }
    };
    (value, format!("{space}{text}{space}"))
}

#[test]
fn documents_read_back_and_no_part_of_a_list_does() {
    let mut rng = Rng::new(1);
    for _ in 0..3000 {
        let (value, text) = document(&mut rng, 0);
        assert_eq!(parse(&text), Ok(value), "{text}");
        let list = format!("[{text}]");
        for (cut, _) in list.char_indices() {
            assert!(parse(&list[..cut]).is_err(), "{}", &list[..cut]);
            let damaged =
                [&list[..cut], rng.pick(&["\\", "\\u", "\"", "é", ",", "-"]), &list[cut..]]
                    .concat();
            assert!(parse(&damaged).err().is_none_or(|why| why.starts_with("expected ")));
        }
    }
}

#[test]
fn malformed_documents_are_refused() {
    for text in [
        "",
        "[1,]",
        "[1 2]",
        "{1:2}",
        "{\"a\" 1}",
        "\"\n\"",
        "\"\\x\"",
        "\"\\u+123\"",
        "1e999",
        "nul",
        "1 1",
    ] {
        assert!(parse(text).is_err(), "{text}");
    }
    assert!(parse(&"[".repeat(1_000_000)).unwrap_err().contains("less nesting"));
}
