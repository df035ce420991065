//! What `--dot` draws.

use assert_cmd::Command;

fn dot(picture: &str) -> String {
    let mut binary = Command::new(env!("CARGO_BIN_EXE_hackenbush_graph"));
    String::from_utf8(binary.arg("--dot").write_stdin(picture).unwrap().stdout).unwrap()
}

/// The lines between the caption and the ground.
fn parts(drawing: &str) -> Vec<&str> {
    let lines = drawing.lines().map(str::trim).skip_while(|line| !line.starts_with("label="));
    lines.skip(1).take_while(|line| !line.starts_with("subgraph")).collect()
}

#[test]
fn the_value_the_colours_and_the_cuts_are_shown() {
    let drawing = dot("0-7B 7-8R");
    assert!(drawing.contains(r#"label="Value: 1/2\nWinner: Left (Blue)";"#));
    let worked = [
        r#"v1 [label="7"];"#,
        r#"g0 -- v1 [color=royalblue, style=dashed, penwidth=4, label=" Left cuts"];"#,
        r#"v2 [label="8"];"#,
        "v1 -- v2 [color=red];",
    ];
    assert_eq!(parts(&drawing), worked);
}

#[test]
fn edges_point_upwards_and_each_has_a_foot_of_its_own() {
    // A blue triangle with a leaf is 4, and red has as many.
    let drawing = dot("0-5B 5-6B 6-0B 7-6B RRR 0-0R 8-9");
    let worked = [
        r#"v1 [label="5"];"#,
        "g0 -- v1 [color=royalblue];",
        r#"v2 [label="6"];"#,
        "v1 -- v2 [color=royalblue, constraint=false];",
        "g1 -- v2 [color=royalblue];",
        r#"v3 [label="7"];"#,
        "v2 -- v3 [color=royalblue];",
        "g2 -- v4 [color=red];",
        "v4 -- v5 [color=red];",
        "v5 -- v6 [color=red];",
        "g3 -- g3 [color=red, constraint=false];",
        r#"v7 [label="8"];"#,
        r#"v8 [label="9"];"#,
        "v7 -- v8 [color=forestgreen, style=dotted];",
    ];
    assert_eq!(parts(&drawing), worked);
    assert!(drawing.contains("g3 [shape=point]; }"));
}

#[test]
fn a_long_stalk_is_counted_below_and_above_its_cut() {
    let worked = [
        r#"g0 -- s0_30 [color=forestgreen, label=" 30 edges"];"#,
        r#"s0_30 -- s0_31 [color=forestgreen, style=dashed, penwidth=4, label=" either cuts"];"#,
        r#"s0_31 -- s0_1000000 [color=forestgreen, label=" 999969 edges"];"#,
        r#"g1 -- s1_30 [color=forestgreen, label=" 30 edges"];"#,
    ];
    assert_eq!(parts(&dot("1000000 30")), worked);
    assert_eq!(parts(&dot("8 8")).len(), 16);
    assert_eq!(parts(&dot("9 9")).len(), 2);
    assert_eq!(parts(&dot("30 12 1")).last(), Some(&"g2 -- s2_1 [color=forestgreen];"));
}

#[test]
fn a_long_value_is_cut_short() {
    // The denominator is 2^999, which has 301 digits.
    let drawing = dot(&"BR".repeat(500));
    let value = drawing.split("Value: ").nth(1).unwrap().split(r"\n").next().unwrap();
    assert_eq!((value.len(), &value[200..]), (203, "..."));
}
