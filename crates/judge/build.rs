//! Lists the files that the tool carries, so that a contest needs no checkout.
//!
//! They are those in `carried`, which holds symbolic links to the libraries and the templates.
//! `cargo package` follows the links. It would leave out a folder with a `Cargo.toml`, so there that
//! file is called `manifest`.

use std::path::{absolute, Path};
use std::{env, fs};

fn main() {
    let entries = entries(&absolute("carried").expect("Cargo runs this in the package"), "");
    let file = Path::new(&env::var_os("OUT_DIR").expect("Cargo sets it")).join("carried.rs");
    fs::write(file, format!("&[{entries}]")).expect("the build folder can be written");
}

/// The entry for `source` if it is a file, and otherwise those for all in it that is not hidden.
fn entries(source: &Path, name: &str) -> String {
    println!("cargo::rerun-if-changed={}", source.display());
    let Ok(folder) = fs::read_dir(source) else {
        // On Windows, git makes a link into a file that holds its target.
        return match fs::read_to_string(source) {
            Ok(target) if target.starts_with("../") => {
                entries(&source.with_file_name(target), name)
            }
            _ => format!("({:?}, include_bytes!({source:?})),", &name[1..]),
        };
    };
    let mut parts =
        Vec::from_iter(folder.flatten().flat_map(|file| file.file_name().into_string()));
    parts.retain(|part| !part.starts_with('.'));
    parts.sort();
    let of_a_part = |part: &String| {
        let unpacked = if part == "manifest" { "Cargo.toml" } else { part };
        entries(&source.join(part), &format!("{name}/{unpacked}"))
    };
    parts.iter().map(of_a_part).collect()
}
