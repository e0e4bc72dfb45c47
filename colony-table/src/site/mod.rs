//! Builds the page that needs no server: the client, the games' folders and the application's own
//! binary as WebAssembly.

mod cargo;
mod folder;
mod sections;

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};

use crate::{Games, page};

/// Where the client looks for the module and its weights.
const MODULE_FOLDER: &str = "local";
const SERVER_TAG: &str = r#"<meta name="table" content="server" />"#;
/// A plain host sends no Content-Security-Policy, so the page carries its own.
const WORKER_TAGS: &str = concat!(
    r#"<meta name="table" content="worker" /><meta http-equiv="Content-Security-Policy" "#,
    r#"content="default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; "#,
    r#"img-src 'self' blob: data:; base-uri 'none'" />"#,
);

/// Contents by path, with `/` between a path's parts.
type Files = BTreeMap<String, Vec<u8>>;

#[derive(Debug, thiserror::Error)]
pub enum SiteError {
    #[error("{}: {cause}", path.display())]
    Io { path: PathBuf, cause: io::Error },
    #[error("{} is not as this command left it, and would be lost: move it, or choose another folder", .0.display())]
    InTheWay(PathBuf),
    #[error("{0}")]
    Build(String),
}

fn at(path: &Path) -> impl FnOnce(io::Error) -> SiteError {
    |cause| SiteError::Io { path: path.to_owned(), cause }
}

/// Builds `binary`, which the package or workspace of `manifest` has, and writes the site to `out`.
pub fn build(
    games: &Games,
    binary: &str,
    manifest: Option<&Path>,
    out: &Path,
) -> Result<(), SiteError> {
    let mut files = page_files(games);
    // A folder that will not do is refused before the minutes of building.
    folder::check(out, &files)?;
    let built = cargo::build(binary, manifest)?;
    let module = std::fs::read(&built).map_err(at(&built))?;
    let parts = sections::split(&module)
        .ok_or_else(|| SiteError::Build(format!("{} is not WebAssembly", built.display())))?;
    files.extend(parts.into_iter().map(|(name, bytes)| (format!("{MODULE_FOLDER}/{name}"), bytes)));
    folder::write(out, &files)
}

fn page_files(games: &Games) -> Files {
    let mut files = Files::from_iter(page::all_files(games));
    files.retain(|path, _| !path.ends_with(".d.ts"));
    let index = files.get_mut("index.html").expect("the client has a page");
    *index = String::from_utf8_lossy(index).replace(SERVER_TAG, WORKER_TAGS).into_bytes();
    files
}

/// FNV-1a, which unlike the standard library's hasher is the same in every release.
fn checksum(bytes: &[u8]) -> String {
    let mut hasher = fnv::FnvHasher::default();
    std::hash::Hasher::write(&mut hasher, bytes);
    format!("{:016x}", std::hash::Hasher::finish(&hasher))
}
