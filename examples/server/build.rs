//! Lists the browser client's files, so that the server can embed whatever is there.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let folder = |variable| PathBuf::from(env::var_os(variable).expect("Cargo sets it"));
    let root = folder("CARGO_MANIFEST_DIR").join("../../colony-table/client");
    println!("cargo::rerun-if-changed=../../colony-table/client");
    let mut rows = Vec::new();
    if root.is_dir() {
        list(&root, "", &mut rows)?;
    }
    rows.sort();
    fs::write(folder("OUT_DIR").join("client.rs"), format!("&[{}]", rows.concat()))
}

fn list(folder: &Path, prefix: &str, rows: &mut Vec<String>) -> io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
        if name.starts_with('.') {
            continue;
        }
        let name = format!("{prefix}{name}");
        if path.is_dir() {
            list(&path, &format!("{name}/"), rows)?;
        } else {
            rows.push(format!("({name:?}, include_bytes!({path:?})),\n"));
        }
    }
    Ok(())
}
