//! From Cargo's packages to the crates that the bundler takes.

use crate::workspace::{text, Binary, Package, Target, Workspace};
use bundle::Crate;
use json::Json;
use std::path::Path;

/// The binary, and then every library of the workspace. The bundler takes those that it needs.
pub fn of(workspace: &Workspace, binary: Binary) -> Vec<Crate> {
    let libraries = workspace.packages.iter().filter_map(|package| {
        let is_library = |target: &&Target| matches!(&target.kind[..], "lib" | "rlib");
        Some((package, package.targets.iter().find(is_library)?))
    });
    let all: Vec<(&Package, &Target)> =
        [(binary.package, binary.target)].into_iter().chain(libraries).collect();
    let library_in = |folder: &Path| (1..all.len()).find(|&index| all[index].0.folder == folder);
    let place_of = |dependency: &Json| library_in(Path::new(dependency["path"].text()?));

    let mut crates = Vec::new();
    for &(package, target) in &all {
        let mut dependencies: Vec<_> = needs(package)
            .map(|dependency| {
                let (name, index) = (text(&dependency["name"]), place_of(dependency));
                let called = dependency["rename"]
                    .text()
                    .or(index.map(|index| &all[index].1.name[..]))
                    .unwrap_or(&name);
                let kind = if dependency["path"] == Json::Null {
                    "a registry or git dependency"
                } else {
                    "not a plain library of this workspace"
                };
                (
                    called.replace('-', "_"),
                    index.ok_or(format!("{name} is {kind}, so it cannot be bundled")),
                )
            })
            .collect();
        if crates.is_empty() {
            dependencies
                .extend(library_in(&package.folder).map(|own| (all[own].1.name.clone(), Ok(own))));
        }
        let is_solution = package.folder == binary.package.folder;
        crates.push(Crate {
            name: target.name.replace('-', "_"),
            root: target.source.clone(),
            is_solution,
            features: Vec::new(),
            dependencies,
        });
    }

    // Turn features on as Cargo does, outwards from the binary. The empty one means "is used".
    let mut waiting = vec![(binary.package, String::new()), (binary.package, "default".into())];
    let mut on: Vec<(&Path, String)> = Vec::new();
    while let Some((package, feature)) = waiting.pop() {
        if on.iter().any(|known| known.0 == package.folder && known.1 == feature) {
            continue;
        }
        let implied: Vec<String> =
            package.manifest["features"][&feature[..]].items().iter().map(text).collect();
        for (dependency, index) in
            needs(package).filter_map(|dependency| Some((dependency, place_of(dependency)?)))
        {
            let key = dependency["rename"].text().or(dependency["name"].text());
            let passed = implied
                .iter()
                .filter_map(|entry| entry.split_once('/'))
                .filter(|pair| Some(pair.0.trim_end_matches('?')) == key);
            let mut wanted: Vec<String> = passed.map(|pair| pair.1.into()).collect();
            if feature.is_empty() {
                wanted
                    .extend(dependency["features"].items().iter().map(text).chain([String::new()]));
                wanted.extend(
                    (dependency["uses_default_features"] == Json::Bool(true))
                        .then(|| "default".into()),
                );
            }
            waiting.extend(wanted.into_iter().map(|feature| (all[index].0, feature)));
        }
        waiting.extend(implied.into_iter().map(|feature| (package, feature)));
        on.push((&package.folder, feature));
    }
    for (entry, (package, _)) in crates.iter_mut().zip(&all) {
        entry.features = on
            .iter()
            .filter(|known| known.0 == package.folder)
            .map(|known| known.1.clone())
            .collect();
    }
    crates
}

/// Its dependencies, without those of tests and build scripts.
fn needs(package: &Package) -> impl Iterator<Item = &Json> {
    package.manifest["dependencies"]
        .items()
        .iter()
        .filter(|dependency| dependency["kind"] == Json::Null)
}
