//! From what Cargo has just compiled to the crates that the bundler takes. So the versions, the
//! features and the work of build scripts are Cargo's own answers.

use super::rustc::host;
use bundle::{Crate, Plan};
use harness::workspace::{metadata, text, Binary, Built, Workspace};
use harness::Result;
use json::Json;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const FASTIO: &str = "ringside-fastio";
/// Megabytes of declarations that hold for this machine, and not for a judge's.
const SYSTEM_CRATES: [&str; 3] = ["libc", "winapi", "windows-sys"];

/// The binary, and then every library that it depends on. The judge has those named in `kept`, and
/// fastio has the features `layers` in place of Cargo's.
pub fn of(
    workspace: &Workspace,
    binary: Binary,
    kept: &[String],
    layers: &[String],
) -> Result<Plan> {
    // Linking against a crate takes more of it than checking does. Naming the target sets what is
    // built for the solution apart from what is built for build scripts and macros.
    let built = match kept {
        [] => workspace.compile(&["check"], &[binary])?,
        _ => workspace.compile(&["build", &format!("--target={}", host()?)], &[binary])?,
    };
    let main = built.artifact(binary)?;
    let mut found = vec![main];
    let mut crates = Vec::new();
    while let Some(&artifact) = found.get(crates.len()) {
        let package = package_of(workspace, artifact)?;
        let is_main = crates.is_empty();
        let mut this = describe(&built, artifact, &package);
        this.is_solution =
            is_main || binary.target.kind == "bin" && artifact["package_id"] == main["package_id"];
        this.is_provided = !is_main
            && kept.iter().any(|kept| [&this.name, &text(&package["name"])].contains(&kept));
        if package["name"].text() == Some(FASTIO) {
            this.features = layers.to_vec();
        }

        let own = built.libraries().find(|own| is_main && own["package_id"] == main["package_id"]);
        let own = own.map(|library| (text(&library["target"]["name"]), Ok(library)));
        let needs = if this.is_provided { &[] } else { package["dependencies"].items() };
        let needs = needs.iter().filter(|needed| needed["kind"] == Json::Null);
        for (called, library) in
            needs.filter_map(|needed| resolve(&built, main, needed, kept)).chain(own)
        {
            let index = library.map(|library| {
                found.iter().position(|&known| known == library).unwrap_or_else(|| {
                    found.push(library);
                    found.len() - 1
                })
            });
            this.dependencies.push((called.replace('-', "_"), index));
        }
        crates.push(this);
    }
    let is_known = |name: &&String| {
        built.libraries().any(|library| {
            identity(library).name == **name || text(&library["target"]["name"]) == **name
        })
    };
    match kept.iter().find(|name| !is_known(name)) {
        Some(name) => Err(format!("--keep: {} uses no crate called {name:?}", binary.name)),
        None => Ok(Plan { crates, folders: folders_of(&built) }),
    }
}

fn file_of(artifact: &Json) -> Option<PathBuf> {
    artifact["filenames"].items().first().map(|file| text(file).into())
}

/// Where rustc finds the libraries that others depend on.
pub fn folders_of(built: &Built) -> BTreeSet<PathBuf> {
    built.libraries().filter_map(file_of).map(|file| file.with_file_name("")).collect()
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
    main: &Json,
    needed: &Json,
    kept: &[String],
) -> Option<(String, Result<&'b Json>)> {
    let name = text(&needed["name"]);
    let is_it = |library: &&Json| match needed["path"].text() {
        Some(folder) => {
            Path::new(&text(&library["manifest_path"])).parent() == Some(Path::new(folder))
        }
        None => identity(library).name == name,
    };
    let wanted = series(text(&needed["req"]).trim_start_matches(['^', '~', '=', '>', ' ']));
    // A library may also be built for a build script: elsewhere, or in full by `cargo check`.
    let target = file_of(main)?.parent()?.to_owned();
    let fit = |library: &&Json| {
        let is_beside = file_of(library).is_some_and(|file| file.starts_with(&target));
        (
            series(&identity(library).version) == wanted,
            is_beside,
            library["filenames"].items().len() == 1,
        )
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
    if SYSTEM_CRATES.contains(&&name[..]) && !kept.contains(&name) {
        return Some((
            called,
            Err(format!(
                "it calls the operating system through {name}, which one file cannot hold"
            )),
        ));
    }
    Some((called, Ok(library)))
}

struct Identity {
    name: String,
    version: String,
}

/// Cargo spells it `URL#NAME@VERSION`, or `URL/NAME#VERSION`.
fn identity(artifact: &Json) -> Identity {
    let id = text(&artifact["package_id"]);
    let (address, fragment) = id.rsplit_once('#').unwrap_or_default();
    let last_folder = address.split('?').next().and_then(|path| path.rsplit('/').next());
    let (name, version) =
        fragment.split_once('@').unwrap_or((last_folder.unwrap_or_default(), fragment));
    Identity { name: name.into(), version: version.into() }
}

/// A version up to its first part that is not 0. Cargo builds one release of each such series.
fn series(version: &str) -> String {
    let zeros = version.split('.').take_while(|&part| part == "0").count();
    version.split('.').take(zeros + 1).collect::<Vec<_>>().join(".")
}

/// All but its place among the others.
fn describe(built: &Built, artifact: &Json, package: &Json) -> Crate {
    let script = built.build_script(artifact).unwrap_or(&Json::Null);
    let target = &artifact["target"];
    let (name, version) = (text(&package["name"]), text(&package["version"]));
    let licence = package["license"].text().unwrap_or("not stated");
    let repository =
        package["repository"].text().map(|link| format!(", {link}")).unwrap_or_default();
    let is_public = !text(&artifact["package_id"]).starts_with("path+");
    let credit = is_public.then(|| format!("{name} {version}, licence: {licence}{repository}"));
    let folder =
        Path::new(&text(&artifact["manifest_path"])).with_file_name("").display().to_string();
    let crate_name = text(&target["name"]).replace('-', "_");
    let fixed = [
        ("CARGO_PKG_NAME", name),
        ("CARGO_PKG_VERSION", version),
        ("CARGO_CRATE_NAME", crate_name.clone()),
        ("CARGO_BIN_NAME", text(&target["name"])),
        ("CARGO_MANIFEST_DIR", folder),
        ("OUT_DIR", text(&script["out_dir"])),
    ];
    let is_program = !built.libraries().any(|library| library == artifact);
    let fixed = fixed.into_iter().filter(|(name, _)| is_program || *name != "CARGO_BIN_NAME");
    let set = script["env"]
        .items()
        .iter()
        .filter_map(|pair| Some((text(pair.items().first()?), text(pair.items().last()?))));
    Crate {
        name: crate_name,
        root: text(&target["src_path"]).into(),
        edition: text(&target["edition"]),
        features: artifact["features"].items().iter().map(text).collect(),
        credit,
        options: script["cfgs"].items().iter().map(text).collect(),
        links_native_code: !script["linked_libs"].items().is_empty(),
        environment: fixed.map(|(name, value)| (name.into(), value)).chain(set).collect(),
        compiled: file_of(artifact),
        ..Crate::default()
    }
}
