//! What is timed, on which inputs, and against whom: each package's `[[package.metadata.bench]]`.

use super::peers::{Peer, Peers, LONG_FORM};
use harness::cases::Recipe;
use harness::process::Program;
use harness::workspace::{text, Binary, Package};
use harness::Result;
use json::Json;

pub struct Workload<'w> {
    /// What selects it: a problem's binary, or else the package's library.
    pub name: &'w str,
    pub title: String,
    pub program: Binary<'w>,
    pub flags: Vec<String>,
    pub generator: Binary<'w>,
    pub recipe: Recipe,
    pub peers: Vec<Peer>,
    /// Whether the input comes through a pipe instead of from the file.
    pub is_piped: bool,
    /// The build of ours that is timed, if not the release build.
    pub build: Option<Peer>,
}

impl Workload<'_> {
    /// One of its peers, or why that cannot be built.
    pub fn peer(&self, peer: &Peer, peers: &Peers) -> Result<Program> {
        if peer.name != LONG_FORM {
            // Another build of ours takes the same flags.
            let flags = if peer.is_ours() { &self.flags[..] } else { &[] };
            return Ok(peers.program(peer, self.program)?.with(flags));
        }
        let name = self.program.name.strip_prefix("short_");
        let twin = self.program.package.programs("example").find(|it| Some(it.name) == name);
        let (build, twin) =
            self.build.as_ref().zip(twin).ok_or("it needs a build and an example")?;
        peers.program(build, twin)
    }
}

pub fn of(package: &Package, is_tiny: bool) -> Result<Vec<Workload<'_>>> {
    let mut all = Vec::new();
    for row in package.manifest["metadata"]["bench"].items() {
        let fault =
            |key: &str| format!("{}: [[package.metadata.bench]] needs a valid {key}", package.name);
        let named = |name: &str| {
            package
                .programs("bin")
                .chain(package.programs("example"))
                .find(|program| program.name == name)
        };
        let program =
            named(row["binary"].text().unwrap_or(&package.name)).ok_or(fault("binary"))?;
        let generator = row["generator"]
            .text()
            .map_or(program.example("generate"), named)
            .ok_or(fault("generator"))?;
        let library =
            if program.target.kind == "bin" { None } else { package.programs("lib").next() };
        let sizes = if is_tiny { std::slice::from_ref(&row["tiny"]) } else { row["sizes"].items() };
        let pipes: &[bool] =
            if row["also-piped"] == Json::Bool(true) { &[false, true] } else { &[false] };
        let builds = match row["build"].items() {
            [] => vec![row["build"].text()],
            several => several.iter().map(Json::text).collect(),
        };
        let runs =
            sizes.iter().flat_map(|size| pipes.iter().map(move |&is_piped| (size, is_piped)));
        for ((size, is_piped), build) in runs.flat_map(|run| builds.iter().map(move |it| (run, it)))
        {
            let size = size.number().ok_or(fault("list of sizes, and a tiny one"))? as u64;
            all.push(Workload {
                name: library.unwrap_or(program).name,
                title: text(&row["title"]).replace("{}", &size.to_string())
                    + if is_piped { ", from a pipe" } else { "" },
                program,
                flags: row["flags"].items().iter().map(text).collect(),
                generator,
                recipe: Recipe {
                    shape: row["shape"].text().map(String::from),
                    ..Recipe::new(1, size)
                },
                peers: row["peers"].items().iter().map(|name| Peer { name: text(name) }).collect(),
                is_piped,
                build: build.map(|name| Peer { name: name.into() }),
            });
        }
    }
    Ok(all)
}
