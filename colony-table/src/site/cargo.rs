//! Has Cargo build a binary for the browser.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;

use super::SiteError;

const TARGET: &str = "wasm32-unknown-unknown";
/// Searches recurse, so they get the stack of a native main thread.
const STACK_BYTES: usize = 8 << 20;

/// Gives the path of the module.
pub fn build(binary: &str, manifest: Option<&Path>) -> Result<PathBuf, SiteError> {
    require_target()?;
    let mut metadata = cargo("metadata", manifest);
    let metadata = output(
        metadata.args(["--no-deps", "--format-version", "1"]),
        "read the application's source",
    )?;
    let metadata: Value = serde_json::from_str(&metadata).unwrap_or_default();
    let (own, _) = find(&metadata, binary)?;
    let binary = own["metadata"]["colony-table"]["site-binary"].as_str().unwrap_or(binary);
    let (package, target) = find(&metadata, binary)?;
    let kind = if target["kind"][0] == "bin" { "--bin" } else { "--example" };
    let required = list(&target["required-features"]).filter_map(Value::as_str);
    let features = Vec::from_iter(required.chain(["colony-table/fetch-weights"]));

    let mut build = cargo("rustc", package["manifest_path"].as_str().map(Path::new));
    build
        .args(["--release", "--target", TARGET, kind, binary, "--features", &features.join(",")])
        .args(["--message-format", "json-render-diagnostics", "--", "-Cstrip=symbols"])
        .arg(format!("-Clink-arg=-zstack-size={STACK_BYTES}"))
        .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", "-Ctarget-feature=+simd128");
    let messages = output(&mut build, &format!("build `{binary}` for {TARGET}"))?;
    let mut messages = messages.lines().rev().flat_map(serde_json::from_str::<Value>);
    let module = messages.find_map(|message| message["executable"].as_str().map(PathBuf::from));
    module.ok_or_else(|| SiteError::Build(format!("Cargo built no module of `{binary}`")))
}

fn require_target() -> Result<(), SiteError> {
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    let folder = output(
        rustc.args(["--print", "target-libdir", "--target", TARGET]),
        "find Rust's targets",
    )?;
    if Path::new(folder.trim_end()).is_dir() {
        return Ok(());
    }
    let advice =
        format!("Rust's WebAssembly target is missing: add it with `rustup target add {TARGET}`");
    Err(SiteError::Build(advice))
}

/// The package and the target of a binary or an example.
fn find<'a>(metadata: &'a Value, binary: &str) -> Result<(&'a Value, &'a Value), SiteError> {
    let is_program = |target: &Value| target["kind"][0] == "bin" || target["kind"][0] == "example";
    let packages = list(&metadata["packages"]);
    let mut all = packages.flat_map(|own| list(&own["targets"]).map(move |target| (own, target)));
    let found = all.find(|(_, target)| target["name"] == binary && is_program(target));
    found.ok_or_else(|| {
        SiteError::Build(format!(
            "no package here has a binary `{binary}`: run this in the application's source, or \
             give --manifest-path"
        ))
    })
}

fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

fn cargo(subcommand: &str, manifest: Option<&Path>) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.arg(subcommand);
    if let Some(manifest) = manifest {
        cargo.arg("--manifest-path").arg(manifest);
    }
    cargo
}

/// The program's own progress and errors go to the terminal.
fn output(command: &mut Command, purpose: &str) -> Result<String, SiteError> {
    let program = command.get_program().to_string_lossy().into_owned();
    match command.stderr(Stdio::inherit()).output() {
        Ok(done) if done.status.success() => Ok(String::from_utf8_lossy(&done.stdout).into_owned()),
        Ok(_) => Err(SiteError::Build(format!("{program} could not {purpose}"))),
        Err(cause) => Err(SiteError::Build(format!("{program} is needed to {purpose}: {cause}"))),
    }
}
