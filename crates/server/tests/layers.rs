//! The server's top-level modules import each other in one direction only.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

fn text_under(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.flatten().map(|entry| text_under(&entry.path())).collect(),
        Err(_) => fs::read_to_string(path).expect("a source file is text"),
    }
}

/// The first name of each path after `crate::`, be it one path or several in braces.
fn imports(text: &str) -> BTreeSet<String> {
    let paths = text.split("crate::").skip(1).flat_map(|rest| match rest.strip_prefix('{') {
        Some(list) => list.split('}').take(1).flat_map(|list| list.split(',')).collect(),
        None => vec![rest],
    });
    let is_name = |letter: &char| letter.is_alphanumeric() || *letter == '_';
    paths.map(|path| path.trim_start().chars().take_while(is_name).collect()).collect()
}

#[test]
fn no_modules_import_each_other_in_a_ring() {
    let mut modules = BTreeMap::new();
    for entry in fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).unwrap() {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_string_lossy().into_owned();
        let mut imported = imports(&text_under(&path));
        imported.remove(&name);
        modules.insert(name, imported);
    }
    assert!(modules["games"].contains("referee"), "the imports were not found");
    while let Some((leaf, _)) =
        modules.iter().find(|(_, imported)| imported.iter().all(|name| !modules.contains_key(name)))
    {
        modules.remove(&leaf.clone());
    }
    assert!(modules.is_empty(), "these are in a ring, or import one: {modules:#?}");
}
