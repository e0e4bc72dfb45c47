//! `serve`: the table.

use std::fs::File;
use std::path::{self, Path, PathBuf};

use anyhow::{Result, ensure};

use super::output;
use super::writing::{Earlier, Staged};
use crate::App;
use crate::server::{Config, Database, Server};

#[derive(clap::Args)]
pub struct Args {
    /// The port to listen on; 0 takes any that is free
    #[arg(long, value_name = "N", default_value_t = 8080)]
    port: u16,
    /// Where rooms and finished games are kept [default: {app}-data]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// Let other devices join. Only for a network that you trust: nothing is encrypted
    #[arg(long)]
    lan: bool,
    /// Also answer to this host name; may be repeated
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,
    /// Serve the client from this folder instead of the built-in copy
    #[arg(long = "static", value_name = "DIR")]
    client: Option<PathBuf>,
    /// Do not serve, but copy the table's data to this file, even while another process serves it
    #[arg(long, value_name = "FILE", conflicts_with_all = ["port", "lan", "allow_host", "client"])]
    backup: Option<PathBuf>,
}

pub fn run(app: &App, args: Args) -> Result<()> {
    let mut config = Config::new(args.data.unwrap_or(format!("{}-data", app.games.name()).into()));
    if let Some(copy) = &args.backup {
        return back_up(&config.data, copy);
    }
    config.port = args.port;
    config.lan = args.lan;
    config.hosts = args.allow_host;
    config.client = args.client;
    config.report = |line| output::note(line);

    let server = Server::start(app.games.clone(), config)?;
    output::line(format_args!("The table is at http://127.0.0.1:{}/", server.port()))?;
    let shared = server.shared_addresses();
    for address in &shared {
        output::line(format_args!("Share http://{address}/ on a network that you trust"))?;
    }
    if args.lan && shared.is_empty() {
        output::note("This computer is on no network, so there is no address to share.");
    }
    Ok(server.wait()?)
}

fn back_up(data: &Path, copy: &Path) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let snapshot = scratch.path().join("snapshot");
    Database::back_up(data, &snapshot)?;
    let folder = path::absolute(copy)?.parent().and_then(|folder| folder.canonicalize().ok());
    ensure!(folder != Some(data.canonicalize()?), "put the copy outside {}", data.display());
    let staged = Staged::new(copy, &mut File::open(snapshot)?)?;
    staged.commit(Earlier::Keep)?.iter().for_each(output::note);
    output::note(format_args!("Copied the table's data to {}", copy.display()));
    Ok(())
}
