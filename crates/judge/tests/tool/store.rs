//! The store of `harness`, against a plain model.

use crate::sandbox::temporary;
use harness::files;
use harness::process::Scratch;
use harness::store::Store;
use std::collections::HashMap;
use std::fs;
use std::path::Path;
use testkit::Rng;

const NAMES: [&str; 2] = ["top.in", "deep/file"];

#[test]
fn random_calls_and_damage_never_give_another_keys_files() {
    let folder = Scratch::within(&temporary("")).unwrap();
    let store = Store::at(folder.path().into());
    let rng = &mut Rng::new(1);
    // For each kind, the key and the content of its entry.
    let mut model = HashMap::<&str, (usize, String)>::new();
    let mut handed_out = Vec::new();
    for step in 0..600 {
        let (kind, key) = (rng.pick(&["a", "b/c"]), rng.index(0..=2));
        let (content, fails) = (format!("{kind} {key} {step}"), rng.one_in(5));
        let fill = |draft: &Path| {
            files::create(&draft.join(NAMES[0]), &content)?;
            if fails {
                return Err("the disk is full".to_string());
            }
            files::create(&draft.join(NAMES[1]), &content)
        };
        let entry = store.get_or_make(kind, key, fill);
        if model.get(kind).is_none_or(|(kept, _)| *kept != key) {
            assert_eq!(entry.is_err(), fails, "step {step}");
            if fails {
                continue;
            }
            model.insert(kind, (key, content));
        }
        let (entry, content) = (entry.unwrap(), model[kind].1.clone());
        let file = entry.home.join(rng.pick(&NAMES));
        let index = entry.home.with_file_name("index");
        let damage = match rng.index(0..=11) {
            0 => fs::remove_file(file),
            1 => fs::remove_file(&file).and_then(|()| fs::write(file, "cut")),
            2 => fs::write(&index, &fs::read(&index).unwrap()[..40]),
            3 => fs::remove_dir_all(folder.path().join(kind)),
            _ => {
                handed_out.push((entry, content));
                continue;
            }
        };
        damage.unwrap();
        model.remove(kind);
        handed_out.push((entry, content));
    }
    for (entry, content) in handed_out {
        assert!(NAMES.iter().all(|name| entry.text(name).unwrap() == content));
    }
}

#[test]
fn an_entry_takes_the_place_of_the_last() {
    let folder = Scratch::within(&temporary("")).unwrap();
    let store = Store::at(folder.path().into());
    for key in 0..3 {
        store.make("kind", key, |draft| files::create(&draft.join("file"), "")).unwrap();
    }
    assert_eq!(files::walk(folder.path(), &|_| true).unwrap().len(), 2);
    assert!(store.get("kind", 1).is_none() && store.get("kind", 2).is_some());
}
