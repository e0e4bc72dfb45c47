//! Writes the client's types from the protocol's, and fails if the committed file is stale.
//!
//! It reads the source, since a derive cannot describe the seats and cells of other crates.

mod declare;

use std::path::Path;
use std::{env, fs};

const SOURCES: [&str; 2] = ["src/protocol", "src"];
const ROOTS: [&str; 2] = ["Message", "Request"];
const FILE: &str = "client/net/protocol.d.ts";
const HEADER: &str = "// Generated from the Rust types by `UPDATE=1 cargo test -p colony-table --test typescript`.\n";

/// The types below a folder that serde writes or reads.
fn serde_types(folder: &Path) -> Vec<syn::DeriveInput> {
    let mut paths =
        Vec::from_iter(fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()));
    paths.sort();
    let types_in = |path: &Path| {
        if path.is_dir() {
            return serde_types(path);
        }
        if path.extension().is_none_or(|extension| extension != "rs") {
            return Vec::new();
        }
        let items = syn::parse_file(&fs::read_to_string(path).unwrap()).unwrap().items;
        let types = items.into_iter().filter_map(|item| match item {
            syn::Item::Struct(item) => Some(item.into()),
            syn::Item::Enum(item) => Some(item.into()),
            _ => None,
        });
        types.filter(derives_serde).collect()
    };
    paths.iter().flat_map(|path| types_in(path)).collect()
}

fn derives_serde(input: &syn::DeriveInput) -> bool {
    let lists = input.attrs.iter().filter_map(|attribute| attribute.meta.require_list().ok());
    lists
        .filter(|list| list.path.is_ident("derive"))
        .any(|list| list.tokens.to_string().contains("erialize"))
}

#[test]
fn the_clients_types_are_those_of_the_protocol() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let types = Vec::from_iter(SOURCES.iter().flat_map(|folder| serde_types(&root.join(folder))));
    let text = HEADER.to_owned() + &declare::all(&ROOTS, &types).replace(" \n", "\n");
    if env::var_os("UPDATE").is_some() {
        fs::write(root.join(FILE), &text).unwrap();
    }
    let committed = fs::read_to_string(root.join(FILE)).unwrap();
    assert!(committed.lines().eq(text.lines()), "{FILE} is stale: run this test with UPDATE=1");
}
