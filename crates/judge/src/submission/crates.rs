//! From what Cargo has just compiled to the crates that the bundler takes. So the versions, the
//! features and the work of build scripts are Cargo's own answers.

use super::{rustc, Error};
use bundle::{Crate, Plan};
use harness::workspace::sites::Offer;
use harness::workspace::{
    files_to_link, identity, metadata, text, Binary, Built, Profile, Settings, Workspace,
};
use harness::Result;
use json::Json;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const FASTIO: &str = "ringside-fastio";
const OUR_LIBRARIES: [&str; 4] =
    [FASTIO, "ringside-bignum", "ringside-grid", "ringside-hackenbush"];
const CRATES_IO: &str = "registry+https://github.com/rust-lang/crates.io-index";
/// Megabytes of declarations that hold for this machine, and not for a judge's.
const SYSTEM_CRATES: [&str; 3] = ["libc", "winapi", "windows-sys"];

/// The binary, and then every library that it depends on. Beside them, the compiler's warnings.
pub fn of(
    workspace: &Workspace,
    binary: Binary,
    settings: &Settings,
) -> std::result::Result<(Plan, Vec<String>), Error> {
    let triple = &rustc::host(&rustc::usual(&workspace.root))?;
    let plan_from = |links| -> std::result::Result<_, Error> {
        let built = workspace.build(Profile::ForTarget { triple, links }, &[binary])?;
        let main = built.artifact(binary).map_err(Error::Refused)?;
        Ok((plan(workspace, binary, settings, &built, main, triple)?, built))
    };
    // Only a whole build gives a crate that can be linked, and a list of what build scripts watch.
    let needs = binary.package.manifest["dependencies"].items();
    let links = needs.iter().any(|needed| is_kept(needed, settings));
    let (mut plan, mut built) = plan_from(links)?;
    let links_after_all =
        built.has_a_local_script() || plan.crates.iter().any(|library| library.is_provided);
    if !links && links_after_all {
        (plan, built) = plan_from(true)?;
    }
    Ok((plan, built.warnings(&workspace.root)))
}

fn plan(
    workspace: &Workspace,
    binary: Binary,
    settings: &Settings,
    built: &Built,
    main: &Json,
    triple: &str,
) -> Result<Plan> {
    // Each with whether the judge has it.
    let mut found = vec![(main, false)];
    let mut crates = Vec::new();
    while let Some(&(artifact, is_provided)) = found.get(crates.len()) {
        let package = package_of(workspace, artifact)?;
        let is_main = crates.is_empty();
        let script = for_the_target(built.script_runs(artifact), triple)?;
        let mut this = describe(built, artifact, &package, script.unwrap_or(&Json::Null));
        this.is_solution =
            is_main || binary.target.kind == "bin" && artifact["package_id"] == main["package_id"];
        this.is_provided =
            is_provided || !is_main && settings.kept().any(|kept| *kept == this.name);
        if package["name"].text() == Some(FASTIO) {
            // A submission never has the local layer.
            this.features =
                if settings.is_tuned == Some(true) { vec!["tuned".into()] } else { Vec::new() };
        }

        let mut place_of = |library, is_provided| {
            found.iter().position(|&(known, _)| known == library).unwrap_or_else(|| {
                found.push((library, is_provided));
                found.len() - 1
            })
        };
        let needs = if this.is_provided { &[] } else { package["dependencies"].items() };
        for needed in needs.iter().filter(|needed| needed["kind"] == Json::Null) {
            let is_kept = is_kept(needed, settings);
            if let Some((called, library)) = resolve(built, triple, needed, is_kept)? {
                let index = library.map(|library| place_of(library, is_kept));
                this.dependencies.push((called.replace('-', "_"), index));
            }
        }
        let own =
            built.libraries().filter(|own| is_main && own["package_id"] == main["package_id"]);
        if let Some(own) = for_the_target(own, triple)? {
            this.dependencies.push((text(&own["target"]["name"]), Ok(place_of(own, false))));
        }
        crates.push(this);
    }
    let is_known = |name: &&String| {
        built.libraries().any(|library| {
            identity(library).name == **name || text(&library["target"]["name"]) == **name
        })
    };
    match settings.kept().find(|name| !is_known(name)) {
        Some(name) => Err(format!("--keep: {} uses no crate called {name:?}", binary.name)),
        None => Ok(Plan { crates, folders: folders_of(built), ..Plan::default() }),
    }
}

/// Whether the user says that the judge has this dependency, or the judge's own will do for it.
fn is_kept(needed: &Json, settings: &Settings) -> bool {
    let name = text(&needed["name"]);
    let will_do = |offer: Offer| {
        let has =
            |feature: &Json| feature.text() == offer.feature || feature.text() == Some("default");
        offer.name == name
            && needed["source"].text() == Some(CRATES_IO)
            && needed["features"].items().iter().all(has)
            && allows(&text(&needed["req"]), offer.version)
    };
    let site = settings.site().filter(|_| settings.kept.is_none());
    needed["kind"] == Json::Null
        && (settings.kept().any(|kept| *kept == name)
            || site.is_some_and(|site| site.crates().any(will_do)))
}

/// Whether `version` meets a requirement such as `^0.5` or `=0.5.0`. Any other form counts as unmet.
fn allows(requirement: &str, version: &str) -> bool {
    let numbers = |text: &str| {
        text.split('.').map(str::parse).collect::<std::result::Result<Vec<u32>, _>>().ok()
    };
    let (Some((sign, least)), Some(have)) = (requirement.split_at_checked(1), numbers(version))
    else {
        return false;
    };
    numbers(least).is_some_and(|wanted| match sign {
        "^" => series(least) == series(version) && wanted <= have,
        "=" => have.starts_with(&wanted),
        _ => false,
    })
}

/// A library may also be built for a build script or a macro, and its own script then runs twice. Of
/// such `messages`, this is the solution's. Cargo sets it apart only by the target's name in its path.
fn for_the_target<'b>(
    messages: impl Iterator<Item = &'b Json>,
    triple: &str,
) -> Result<Option<&'b Json>> {
    let path = |message: &Json| match message["filenames"].items().first() {
        Some(file) => text(file),
        None => text(&message["out_dir"]),
    };
    let mentions =
        |message: &&Json| Path::new(&path(message)).iter().filter(|part| *part == triple).count();
    let mut messages = Vec::from_iter(messages);
    messages.sort_by_key(mentions);
    match messages[..] {
        [.., other, best] if mentions(&other) == mentions(&best) => Err(format!(
            "Cargo built {} twice, and does not say which build is the solution's",
            identity(best).name
        )),
        _ => Ok(messages.pop()),
    }
}

/// Where rustc finds the libraries that others depend on.
pub fn folders_of(built: &Built) -> BTreeSet<PathBuf> {
    built.libraries().flat_map(files_to_link).map(|file| file.with_file_name("")).collect()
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
    triple: &str,
    needed: &Json,
    is_kept: bool,
) -> Result<Option<(String, Result<&'b Json>)>> {
    let name = text(&needed["name"]);
    let is_it = |library: &&Json| match needed["path"].text() {
        Some(folder) => {
            Path::new(&text(&library["manifest_path"])).parent() == Some(Path::new(folder))
        }
        None => identity(library).name == name,
    };
    let wanted = series(text(&needed["req"]).trim_start_matches(['^', '~', '=', '>', ' ']));
    let fit = |library: &&Json| series(&identity(library).version) == wanted;
    let Some(release) = built.libraries().filter(is_it).max_by_key(fit) else { return Ok(None) };
    let builds = built.libraries().filter(|other| other["package_id"] == release["package_id"]);
    let library = for_the_target(builds, triple)?.unwrap_or(release);
    let called =
        needed["rename"].text().map_or_else(|| text(&library["target"]["name"]), String::from);
    let is_a_macro = library["target"]["kind"].items().contains(&Json::Text("proc-macro".into()));
    let usable = if is_a_macro && !is_kept {
        Err(format!(
            "it needs the procedural macros of {name}, which one file cannot hold; \
             if the judge has the crate that offers it, use --keep"
        ))
    } else if SYSTEM_CRATES.contains(&&name[..]) && !is_kept {
        Err(format!("it calls the operating system through {name}, which one file cannot hold"))
    } else {
        Ok(library)
    };
    Ok(Some((called, usable)))
}

/// A version up to its first part that is not 0. Cargo builds one release of each such series.
fn series(version: &str) -> String {
    let zeros = version.split('.').take_while(|&part| part == "0").count();
    version.split('.').take(zeros + 1).collect::<Vec<_>>().join(".")
}

/// All but its place among the others.
fn describe(built: &Built, artifact: &Json, package: &Json, script: &Json) -> Crate {
    let target = &artifact["target"];
    let (name, version) = (text(&package["name"]), text(&package["version"]));
    let licence = package["license"].text().unwrap_or("not stated");
    let repository =
        package["repository"].text().map(|link| format!(", {link}")).unwrap_or_default();
    let is_public = !text(&artifact["package_id"]).starts_with("path+");
    let credit = is_public.then(|| format!("{name} {version}, licence: {licence}{repository}"));
    let folder =
        Path::new(&text(&artifact["manifest_path"])).with_file_name("").display().to_string();
    let fits_every_edition = OUR_LIBRARIES.contains(&&name[..]);
    let crate_name = text(&target["name"]).replace('-', "_");
    let fixed = [
        ("CARGO_PKG_NAME", name.clone()),
        ("CARGO_PKG_VERSION", version.clone()),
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
        package: (name, version),
        root: text(&target["src_path"]).into(),
        edition: text(&target["edition"]),
        features: artifact["features"].items().iter().map(text).collect(),
        credit,
        fits_every_edition,
        options: script["cfgs"].items().iter().map(text).collect(),
        links_native_code: !script["linked_libs"].items().is_empty(),
        environment: fixed.map(|(name, value)| (name.into(), value)).chain(set).collect(),
        compiled: files_to_link(artifact),
        ..Crate::default()
    }
}
