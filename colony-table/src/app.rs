//! An application: some games, and all that can be done with them.

use std::process::ExitCode;

#[cfg(not(target_arch = "wasm32"))]
use crate::command::{self, Subcommands};
use crate::listing::{Games, Listable, Listing};

/// A program that plays, shows, verifies, solves, rates and serves its games.
///
/// ```no_run
#[doc = include_str!("nim.md")]
/// use std::process::ExitCode;
/// use colony_table::{App, Listing};
///
/// fn main() -> ExitCode {
///     App::new("nim").with(Listing::<Nim>::new("Nim")).run()
/// }
/// ```
#[must_use = "an application does nothing until it is run"]
pub struct App {
    pub(crate) games: Games,
    pub(crate) version: &'static str,
    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) subcommands: Subcommands,
}

impl App {
    /// An application without games. `name` is that of its program, as help and messages give it.
    pub fn new(name: &'static str) -> App {
        App {
            games: Games::named(name),
            version: concat!("(table ", env!("CARGO_PKG_VERSION"), ")"),
            #[cfg(not(target_arch = "wasm32"))]
            subcommands: Subcommands::default(),
        }
    }

    /// Adds a game. The first is the default.
    ///
    /// # Panics
    /// As [`Games::with`].
    pub fn with<G: Listable>(mut self, listing: Listing<G>) -> App {
        #[cfg(not(target_arch = "wasm32"))]
        self.subcommands.add_game::<G>();
        self.games = self.games.with(listing);
        self
    }

    /// Sets what `--version` prints, usually `env!("CARGO_PKG_VERSION")`. The shards of a match merge
    /// only if their versions are the same.
    pub fn with_version(self, version: &'static str) -> App {
        App { version, ..self }
    }

    /// Adds a subcommand with these flags. Its error is printed, and makes the exit status 1.
    /// The module [`command`] has what the general subcommands use themselves.
    ///
    /// ```
    /// use std::process::ExitCode;
    /// use colony_table::{App, command::output};
    ///
    /// #[derive(clap::Args)]
    /// struct Greet {
    ///     name: String,
    /// }
    ///
    /// let greet = |args: &Greet| output::line(format_args!("Hello, {}", args.name));
    /// let app = App::new("duel").with_command("greet", "Say hello", greet);
    /// assert_eq!(app.run_with(["duel", "greet", "Ada"]), ExitCode::SUCCESS);
    /// ```
    #[cfg(not(target_arch = "wasm32"))]
    pub fn with_command<A: clap::Args + 'static>(
        mut self,
        name: &'static str,
        about: &'static str,
        run: fn(&A) -> anyhow::Result<()>,
    ) -> App {
        self.subcommands.add(name, about, run);
        self
    }

    /// Does what the command line asks. The exit status is 0 when done, 1 when the input is refused,
    /// and 2 for wrong usage.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn run(self) -> ExitCode {
        command::run(&self, std::env::args_os().collect())
    }

    /// As [`run`](App::run), with these words in place of the command line. The first is the
    /// program's name.
    #[cfg(not(target_arch = "wasm32"))]
    pub fn run_with(
        &self,
        words: impl IntoIterator<Item = impl Into<std::ffi::OsString>>,
    ) -> ExitCode {
        command::run(self, words.into_iter().map(Into::into).collect())
    }

    /// In a browser there is no command line: this hands the games to the page.
    #[cfg(target_arch = "wasm32")]
    pub fn run(self) -> ExitCode {
        #[cfg(any(feature = "wasm", feature = "app"))]
        crate::wasm::Module::in_page(self.games).install();
        ExitCode::SUCCESS
    }
}

impl std::fmt::Debug for App {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("App").field("games", &self.games).finish_non_exhaustive()
    }
}
