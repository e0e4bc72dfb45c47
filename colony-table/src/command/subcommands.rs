//! From the command line to a subcommand. Each has its flags in `Args`, and a function `run`.

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Arg, ArgMatches, FromArgMatches, Subcommand};

use super::tools::{Tools, ToolsFor};
use super::{analyse, arena, convert, games, output, perft, play, show, solve, verify};
use crate::App;
use crate::listing::Listable;
use crate::play::Play;

const WRONG_USAGE: u8 = 2;

#[derive(Subcommand)]
enum General {
    /// Play a game in the terminal
    Play(play::Args),
    /// Show a position as text, JSON or a picture
    Show(show::Args),
    /// List the games with their boards, rules and bots
    Games(games::Args),
    /// Replay records or PGN, and check every move and result
    Verify(verify::Args),
    /// Turn records into PGN, or PGN into records
    Convert(convert::Args),
    /// Find the exact value of a position
    Solve(solve::Args),
    /// Count the move sequences of a given length
    Perft(perft::Args),
    /// Play bots against each other, and rate them
    Match(Box<arena::Args>),
    /// Show the top lines of a position, or the mistakes of a game
    Analyse(analyse::Args),
    /// Learn a game by self-play, and write the weights of a strong bot
    Learn(super::learn::Args),
    /// Run the table: play in a browser, alone or over the local network
    #[cfg(feature = "server")]
    Serve(super::serve::Args),
    /// Seat a bot at a remote table
    #[cfg(feature = "server")]
    Connect(super::connect::Args),
    /// Build the page that needs no server, for any web host
    #[cfg(feature = "site")]
    Site(super::site::Args),
}

impl General {
    fn run(self, app: &App) -> Result<()> {
        match self {
            General::Play(args) => play::run(app, &args),
            General::Show(args) => show::run(app, &args),
            General::Games(args) => games::run(app, &args),
            General::Verify(args) => verify::run(app, &args),
            General::Convert(args) => convert::run(app, &args),
            General::Solve(args) => solve::run(app, &args),
            General::Perft(args) => perft::run(app, &args),
            General::Match(args) => arena::run(app, &args),
            General::Learn(args) => super::learn::run(app, &args),
            General::Analyse(args) => analyse::run(app, &args),
            #[cfg(feature = "server")]
            General::Serve(args) => super::serve::run(app, args),
            #[cfg(feature = "server")]
            General::Connect(args) => super::connect::run(app, &args),
            #[cfg(feature = "site")]
            General::Site(args) => super::site::run(app, &args),
        }
    }
}

type Run = Box<dyn Fn(&ArgMatches) -> Result<()>>;

/// What an application has added to the command.
#[derive(Default)]
pub struct Subcommands {
    /// By the game's id.
    tools: Vec<(&'static str, Box<dyn Tools>)>,
    own: Vec<(clap::Command, Run)>,
}

impl Subcommands {
    pub fn add_game<G: Listable>(&mut self) {
        self.tools.push((G::ID, Box::new(ToolsFor::<G>::new())));
    }

    pub fn add<A: clap::Args + 'static>(
        &mut self,
        name: &'static str,
        about: &'static str,
        run: fn(&A) -> Result<()>,
    ) {
        // Flattened flags bring a description of their own, so this one is set after them.
        let command = A::augment_args(clap::Command::new(name)).about(about).long_about(None);
        self.own.push((command, Box::new(move |given| run(&A::from_arg_matches(given)?))));
    }
}

impl App {
    pub(super) fn tools(&self, id: &str) -> &dyn Tools {
        let found = self.subcommands.tools.iter().find(|(own, _)| *own == id);
        &*found.expect("every listed game has its tools").1
    }

    pub(super) fn tools_of(&self, play: &dyn Play) -> &dyn Tools {
        self.tools(play.traits().id)
    }
}

pub fn run(app: &App, words: Vec<OsString>) -> ExitCode {
    let matches = match parser(app).try_get_matches_from(words) {
        Ok(matches) => matches,
        Err(usage) => {
            // Help goes this way too. There is nowhere to report a failure to print it.
            let _ = usage.print();
            return if usage.use_stderr() { WRONG_USAGE.into() } else { ExitCode::SUCCESS };
        }
    };
    let (name, given) = matches.subcommand().expect("a subcommand is required");
    let done = match app.subcommands.own.iter().find(|(own, _)| own.get_name() == name) {
        Some((_, run)) => run(given),
        None => General::from_arg_matches(&matches).map_err(Into::into).and_then(|it| it.run(app)),
    };
    match done {
        Ok(()) => ExitCode::SUCCESS,
        // The reader has all that it wants, as `head -1` has.
        Err(error) if error.is::<output::ClosedPipe>() => ExitCode::SUCCESS,
        Err(error) => {
            output::note(format_args!("error: {error:#}"));
            ExitCode::FAILURE
        }
    }
}

fn parser(app: &App) -> clap::Command {
    let general = General::augment_subcommands(clap::Command::new(app.games.name()));
    let own = app.subcommands.own.iter().map(|(command, _)| command.clone());
    let titles = Vec::from_iter(app.games.iter().map(|game| game.traits().about.title));
    let about = format!(
        "Play, draw, count, solve and verify games, and match their bots: {}.",
        titles.join(", ")
    );
    general
        .subcommands(own)
        .mut_subcommands(|subcommand| subcommand.mut_args(|arg| fill_in(arg, app)))
        .about(about)
        .version(app.version)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .after_help("Exit status: 0 done, 1 input refused, 2 wrong usage.")
}

/// Puts the application's name for `{app}` in a flag's help, and its games for `{games}`. A flag
/// that lists the games takes no other value.
fn fill_in(mut arg: Arg, app: &App) -> Arg {
    let Some(help) = arg.get_help().map(ToString::to_string) else { return arg };
    let mut ids = Vec::from_iter(app.games.iter().map(|game| game.traits().id.to_owned()));
    if help.contains("{games}") {
        let games = app.games.clone();
        arg = arg
            .value_parser(move |id: &str| games.find(id).map(|game| game.traits().id.to_owned()));
    }
    if let [first, _, ..] = &mut ids[..]
        && arg.get_help_heading().is_some()
    {
        *first += " (the default)";
    }
    arg.help(help.replace("{app}", app.games.name()).replace("{games}", &ids.join(", ")))
}
