//! `site`: the page that needs no server.

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::output;
use crate::{App, site};

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write. Files in it that this command did not write are kept
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// The Cargo.toml of {app}, if this is not run in its source
    #[arg(long, value_name = "FILE")]
    manifest_path: Option<PathBuf>,
}

pub fn run(app: &App, args: &Args) -> Result<()> {
    let program = env::current_exe().context("cannot tell which binary this is")?;
    let binary = program.file_stem().unwrap_or_default().to_string_lossy();
    site::build(&app.games, &binary, args.manifest_path.as_deref(), &args.out)?;
    output::line(format_args!("The site is in {}", args.out.display()))
}
