//! A problem as the Competitive Companion browser extension describes it.

use harness::workspace::LIMITS;
use harness::Result;
use json::Json;

/// Which of the templates a problem starts from.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Kind {
    #[default]
    Plain,
    Checker,
    Interactive,
    Practice,
}

/// The problem of the workspace that a new one practises.
pub struct Practice {
    pub name: String,
    /// Where its input format is.
    pub format: String,
    /// The original's input and output, if they are named files.
    pub files: [Option<String>; 2],
}

impl Kind {
    pub fn folder(self) -> &'static str {
        match self {
            Kind::Plain => "",
            Kind::Checker => "checker/",
            Kind::Interactive => "interactive/",
            Kind::Practice => "practice/",
        }
    }

    /// The path of one of its templates.
    pub fn template(self, file: &str) -> String {
        format!("{}{file}", self.folder())
    }
}

#[derive(Default)]
pub struct Statement {
    pub title: String,
    pub link: String,
    pub seconds: Option<f64>,
    pub megabytes: Option<f64>,
    /// Inputs and their outputs.
    pub samples: Vec<(String, String)>,
    pub kind: Kind,
    pub practice: Option<Practice>,
    /// Whether the input is a count, and then that many tests.
    pub has_many_tests: bool,
    /// The names of its input file and its output file, where it does not use the streams.
    pub files: [Option<String>; 2],
    /// What the user must know that the usual scaffold does not cover.
    pub cautions: Vec<String>,
}

impl Statement {
    pub fn new(payload: &Json) -> Result<Statement> {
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
                cautions.push(format!("the import has no usable {setting}; set one in Cargo.toml"));
            }
            limit
        };
        let seconds = limit("timeLimit", 1000.0, "time-limit");
        let megabytes = limit("memoryLimit", 1.0, "memory-limit");
        let kind = if payload["interactive"] == Json::Bool(true) {
            Kind::Interactive
        } else {
            Kind::Plain
        };
        let files = ["input", "output"].map(|stream| file_for(stream, payload, &mut cautions));
        Ok(Statement {
            practice: None,
            kind,
            has_many_tests: payload["testType"].text() == Some("multiNumber"),
            files,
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

/// The name of the file that takes the place of `stream`, if there is one with a fixed name.
fn file_for(stream: &str, payload: &Json, cautions: &mut Vec<String>) -> Option<String> {
    if payload[stream]["type"].text()?.starts_with("std") {
        return None;
    }
    let is_plain = |name: &&str| {
        !["", "-"].contains(name) && !name.contains(['/', '\\']) && !name.starts_with('.')
    };
    let name = payload[stream]["fileName"].text().filter(is_plain);
    cautions.push(match name {
        Some(name) => format!(
            "the judge uses the file {name:?} for {stream}, and so do main.rs and the settings"
        ),
        None => format!(
            "the judge takes its {stream} from a file with no fixed name; see fastio::run_files"
        ),
    });
    name.map(String::from)
}

/// The problems that one press of the button sends.
pub struct Batch {
    pub id: String,
    pub size: usize,
}

impl Batch {
    /// Older versions of the extension send none, and so one problem.
    pub fn of(payload: &Json) -> Batch {
        let batch = &payload["batch"];
        Batch {
            id: batch["id"].text().unwrap_or_default().into(),
            size: batch["size"].number().map_or(1, |size| size as usize),
        }
    }
}
