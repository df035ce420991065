//! From what Cargo has just compiled to the crates that the bundler takes. So the versions, the
//! features and the work of build scripts are Cargo's own answers.

use bundle::{Crate, Origin};
use harness::workspace::{metadata, text, Binary, Built, Workspace};
use harness::Result;
use json::Json;
use std::path::Path;

const FASTIO: &str = "ringside-fastio";

/// The binary, and then every library that it depends on. The judge has those named in `kept`, and
/// fastio has the features `layers` in place of Cargo's.
pub fn of(
    workspace: &Workspace,
    binary: Binary,
    kept: &[String],
    layers: &[String],
) -> Result<(Vec<Crate>, Vec<Origin>)> {
    // Linking against a crate takes more of it than checking does.
    let verb = if kept.is_empty() { "check" } else { "build" };
    let built = workspace.compile(&[verb], &[binary])?;
    let main = built.artifact(binary)?;
    let (mut found, mut crates, mut origins) = (vec![main], Vec::new(), Vec::new());
    while let Some(&artifact) = found.get(crates.len()) {
        let package = package_of(workspace, artifact)?;
        let name = text(&artifact["target"]["name"]).replace('-', "_");
        let mut origin = origin(&built, artifact, &package);
        origin.is_provided = !crates.is_empty()
            && kept.iter().any(|kept| [&name, &text(&package["name"])].contains(&kept));

        let own = built
            .libraries()
            .find(|own| crates.is_empty() && own["package_id"] == main["package_id"]);
        let own = own.map(|library| (text(&library["target"]["name"]), Ok(library)));
        let needs = package["dependencies"]
            .items()
            .iter()
            .filter(|needed| needed["kind"] == Json::Null && !origin.is_provided);
        let mut dependencies = Vec::new();
        for (called, library) in needs.filter_map(|needed| resolve(&built, needed, kept)).chain(own)
        {
            let index = library.map(|library| {
                found.iter().position(|&known| known == library).unwrap_or_else(|| {
                    found.push(library);
                    found.len() - 1
                })
            });
            dependencies.push((called.replace('-', "_"), index));
        }
        crates.push(Crate {
            name,
            root: text(&artifact["target"]["src_path"]).into(),
            is_solution: crates.is_empty()
                || binary.target.kind == "bin" && artifact["package_id"] == main["package_id"],
            features: match package["name"].text() {
                Some(FASTIO) => layers.to_vec(),
                _ => artifact["features"].items().iter().map(text).collect(),
            },
            dependencies,
        });
        origins.push(origin);
    }
    let is_known = |name: &&String| {
        built.libraries().any(|library| {
            identity(library).0 == **name || text(&library["target"]["name"]) == **name
        })
    };
    match kept.iter().find(|name| !is_known(name)) {
        Some(name) => Err(format!("--keep: {} uses no crate called {name:?}", binary.name)),
        None => Ok((crates, origins)),
    }
}

/// Its entry in `cargo metadata`. Asking for one package downloads nothing, but Cargo refuses that
/// for a vendored one.
fn package_of(workspace: &Workspace, artifact: &Json) -> Result<Json> {
    let is_it = |package: &&Json| package["manifest_path"] == artifact["manifest_path"];
    if let Some(member) = workspace.packages.iter().map(|package| &package.manifest).find(is_it) {
        return Ok(member.clone());
    }
    let path = text(&artifact["manifest_path"]);
    let all = metadata(&workspace.root, &["--no-deps", "--manifest-path", &path])
        .or_else(|_| metadata(&workspace.root, &[]))?;
    all["packages"].items().iter().find(is_it).cloned().ok_or(format!("Cargo does not know {path}"))
}

/// The name that a dependency goes by and its artifact, unless it is not built, as an optional one
/// may not be.
fn resolve<'b>(
    built: &'b Built,
    needed: &Json,
    kept: &[String],
) -> Option<(String, Result<&'b Json>)> {
    let name = text(&needed["name"]);
    let is_it = |library: &&Json| match needed["path"].text() {
        Some(folder) => {
            Path::new(&text(&library["manifest_path"])).parent() == Some(Path::new(folder))
        }
        None => identity(library).0 == name,
    };
    let wanted = series(text(&needed["req"]).trim_start_matches(['^', '~', '=', '>', ' ']));
    // What a build script uses is compiled in full, even by `cargo check`.
    let fit = |library: &&Json| {
        (series(&identity(library).1) == wanted, library["filenames"].items().len() == 1)
    };
    let library = built.libraries().filter(is_it).max_by_key(fit)?;
    let called =
        needed["rename"].text().map_or_else(|| text(&library["target"]["name"]), String::from);
    if library["target"]["kind"].items().contains(&Json::Text("proc-macro".into()))
        && !kept.contains(&name)
    {
        let advice = "if the judge has the crate that offers it, use --keep";
        return Some((
            called,
            Err(format!(
                "it needs the procedural macros of {name}, which one file cannot hold; {advice}"
            )),
        ));
    }
    Some((called, Ok(library)))
}

/// The name and the version in a package's identity: `URL#NAME@VERSION`, or `URL/NAME#VERSION`.
fn identity(artifact: &Json) -> (String, String) {
    let id = text(&artifact["package_id"]);
    let (address, fragment) = id.rsplit_once('#').unwrap_or_default();
    let last_folder = address.split('?').next().and_then(|path| path.rsplit('/').next());
    let (name, version) =
        fragment.split_once('@').unwrap_or((last_folder.unwrap_or_default(), fragment));
    (name.into(), version.into())
}

/// A version up to its first part that is not 0. Cargo builds one release of each such series.
fn series(version: &str) -> String {
    let zeros = version.split('.').take_while(|&part| part == "0").count();
    version.split('.').take(zeros + 1).collect::<Vec<_>>().join(".")
}

fn origin(built: &Built, artifact: &Json, package: &Json) -> Origin {
    let script = built.build_script(artifact).unwrap_or(&Json::Null);
    let (name, version) = (text(&package["name"]), text(&package["version"]));
    let licence = package["license"].text().unwrap_or("not stated");
    let is_own = text(&artifact["package_id"]).starts_with("path+");
    let folder =
        Path::new(&text(&artifact["manifest_path"])).with_file_name("").display().to_string();

    let mut origin = Origin::default();
    origin.edition = Some(text(&artifact["target"]["edition"]));
    origin.credit = (!is_own).then(|| format!("{name} {version}, licence: {licence}"));
    origin.options = script["cfgs"].items().iter().map(text).collect();
    origin.links_native_code = !script["linked_libs"].items().is_empty();
    origin.compiled = artifact["filenames"].items().first().map(|file| text(file).into());
    let fixed = [
        ("CARGO_PKG_NAME", name),
        ("CARGO_PKG_VERSION", version),
        ("CARGO_MANIFEST_DIR", folder),
        ("OUT_DIR", text(&script["out_dir"])),
    ];
    let set = script["env"]
        .items()
        .iter()
        .filter_map(|pair| Some((text(pair.items().first()?), text(pair.items().last()?))));
    origin.environment =
        fixed.map(|(name, value)| (name.into(), value)).into_iter().chain(set).collect();
    origin
}
