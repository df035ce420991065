//! A problem as the Competitive Companion browser extension describes it.

use crate::settings::LIMITS;
use crate::Result;
use json::Json;

#[derive(Default)]
pub struct Problem {
    pub title: String,
    pub link: String,
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
    /// Inputs and their outputs.
    pub samples: Vec<(String, String)>,
    /// What the user must know that the usual scaffold does not cover.
    pub cautions: Vec<String>,
}

impl Problem {
    pub fn new(payload: &Json) -> Result<Problem> {
        let lacks = |what: &str| format!("not a Competitive Companion problem: it lacks {what}");
        let Json::List(tests) = &payload["tests"] else { return Err(lacks("a list of \"tests\"")) };
        let sample =
            |test: &Json| Some((test["input"].text()?.into(), test["output"].text()?.into()));

        let mut cautions = Vec::new();
        // A limit that a page does not state comes as null or 0.
        let mut limit = |key: &str, unit: f64, setting: &str| {
            let number = payload[key].number().or_else(|| payload[key].text()?.parse().ok());
            let limit = number.map(|n| n / unit).filter(|n| LIMITS.contains(n));
            if limit.is_none() {
                cautions.push(format!("it came with no usable {setting}; set one in Cargo.toml"));
            }
            limit
        };
        let seconds = limit("timeLimit", 1000.0, "time-limit");
        let megabytes = limit("memoryLimit", 1.0, "memory-limit");
        if payload["interactive"] == Json::Bool(true) {
            cautions.push("it is interactive: call output.flush() after each question; check and stress cannot play the other side".into());
        }
        for (stream, tool) in
            [("input", "Reader::new(File::open(..))"), ("output", "Writer::new(File::create(..))")]
        {
            if payload[stream]["type"].text().is_some_and(|kind| !kind.starts_with("std")) {
                let file = payload[stream]["fileName"]
                    .text()
                    .or(payload[stream]["pattern"].text())
                    .unwrap_or_default();
                cautions.push(format!("the judge uses the file {file:?} for {stream}: switch to fastio::{tool} before you submit"));
            }
        }
        Ok(Problem {
            title: payload["name"].text().ok_or_else(|| lacks("a \"name\""))?.into(),
            link: payload["url"].text().unwrap_or_default().into(),
            seconds,
            megabytes,
            samples: tests
                .iter()
                .map(sample)
                .collect::<Option<_>>()
                .ok_or_else(|| lacks("a test's \"input\" or \"output\""))?,
            cautions,
        })
    }
}

/// The identity and the size of the batch that `payload` is part of. Older versions send none.
pub fn batch(payload: &Json) -> (String, usize) {
    let batch = &payload["batch"];
    (
        batch["id"].text().unwrap_or_default().into(),
        batch["size"].number().map_or(1, |size| size as usize),
    )
}
