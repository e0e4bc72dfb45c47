//! What a menu says of a game.

use std::ops::Not;

use colony_ai::Limits;
use colony_rules::SetupError;
use serde::Serialize;

use super::PlayerSpec;

/// A game's name, and what can be chosen for it.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct About {
    /// The name that people read.
    pub title: &'static str,
    /// How it is played, in a sentence or two.
    pub summary: &'static str,
    /// How moves are typed.
    pub notation: &'static str,
    /// The fewest and the most seats.
    pub seats: [usize; 2],
    /// The preset boards, the default first.
    pub boards: Vec<MenuItem>,
    /// The rules that can be set.
    pub rules: Vec<MenuItem>,
    /// The bots, weakest first.
    pub bots: Vec<BotInfo>,
}

impl About {
    /// The bot with this name or alias.
    pub(crate) fn bot(&self, name: &str) -> Option<&BotInfo> {
        self.bots.iter().find(|bot| bot.answers_to(name))
    }

    /// The bot that gives hints and analyses.
    pub(crate) fn strongest_bot(&self) -> PlayerSpec {
        PlayerSpec::named(self.bots.last().expect("every game has `random`").name)
    }

    /// The names of the three levels, and of any bot above them that is the strongest.
    pub(crate) fn levels(&self) -> Vec<&'static str> {
        let mut names = Vec::from(BotInfo::levels().map(|level| level.name));
        names.extend(self.bots.last().map(|bot| bot.name));
        names.dedup();
        names
    }

    /// How many seats can play: `2`, or `2 to 6`.
    pub(crate) fn seats_text(&self) -> String {
        let [fewest, most] = self.seats;
        if fewest == most { most.to_string() } else { format!("{fewest} to {most}") }
    }
}

/// A board or a rule.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct MenuItem {
    /// What to type in order to choose it.
    pub name: &'static str,
    /// What it is. For a rule, this gives the values.
    pub description: String,
    /// Whether it is a rule that is `on` or `off`.
    #[serde(skip_serializing_if = "Not::not")]
    pub switch: bool,
}

/// What a menu says of a bot.
///
/// ```
/// use colony_table::BotInfo;
///
/// let master = BotInfo::searching("master", "The strongest").with_options(&["threads"]);
/// assert_eq!(master.options, ["nodes", "depth", "ms", "threads"]);
/// assert_eq!(master.title, "Master");
/// ```
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct BotInfo {
    /// Its name in a [`PlayerSpec`].
    pub name: &'static str,
    /// Another name for it.
    pub alias: Option<&'static str>,
    /// The name that people read.
    pub title: String,
    /// How it plays.
    pub description: &'static str,
    /// The options that may follow its name.
    pub options: Vec<&'static str>,
    #[serde(skip)]
    pub(crate) most_elo: Option<u32>,
    #[serde(skip)]
    pub(crate) is_local: bool,
    #[serde(skip)]
    pub(crate) usual_board: Option<&'static str>,
    #[serde(skip)]
    pub(crate) usual_limits: Limits,
    #[serde(skip)]
    pub(crate) weaker_than: Option<&'static str>,
}

impl BotInfo {
    /// A bot that takes no option.
    pub fn new(name: &'static str, description: &'static str) -> BotInfo {
        let title = match name {
            "level1" => "Easy".to_owned(),
            "level2" => "Medium".to_owned(),
            "level3" => "Hard".to_owned(),
            _ => name
                .chars()
                .take(1)
                .flat_map(char::to_uppercase)
                .chain(name.chars().skip(1))
                .collect(),
        };
        let options = Vec::new();
        BotInfo {
            name,
            alias: None,
            title,
            description,
            options,
            most_elo: None,
            is_local: false,
            usual_board: None,
            usual_limits: Limits::UNSET,
            weaker_than: None,
        }
    }

    /// A bot that takes `nodes`, `depth` and `ms`, which the table applies as its limits.
    pub fn searching(name: &'static str, description: &'static str) -> BotInfo {
        BotInfo::new(name, description).with_options(&["nodes", "depth", "ms"])
    }

    /// The three levels, weakest first.
    pub fn levels() -> [BotInfo; 3] {
        [
            BotInfo::searching("level1", "Easy: errs as a beginner does"),
            BotInfo::searching("level2", "Middling: looks a few moves ahead"),
            BotInfo::searching("level3", "Hard: looks further ahead"),
        ]
    }

    /// Lets it take these options too, which its maker reads from the [`PlayerSpec`].
    #[must_use]
    pub fn with_options(mut self, options: &[&'static str]) -> BotInfo {
        self.options.extend(options);
        self
    }

    /// Lets it take the option `elo`, from 0 to `most`. The page offers that as a dial.
    #[must_use]
    pub fn with_elo(self, most: u32) -> BotInfo {
        BotInfo { most_elo: Some(most), ..self }.with_options(&["elo"])
    }

    /// Gives it a second name.
    #[must_use]
    pub fn with_alias(self, alias: &'static str) -> BotInfo {
        BotInfo { alias: Some(alias), ..self }
    }

    /// Puts it before this bot in the menu.
    #[must_use]
    pub fn weaker_than(self, other: &'static str) -> BotInfo {
        BotInfo { weaker_than: Some(other), ..self }
    }

    /// Keeps it to the command line, as a bot that starts a program must be: it is in no menu, and
    /// neither a client nor a saved game can seat it. Its maker checks its options.
    #[must_use]
    pub fn local(self) -> BotInfo {
        BotInfo { is_local: true, ..self }
    }

    /// Says what a [local](BotInfo::local) bot expects where the command line is silent: the board,
    /// and the limits that a match holds it to.
    #[must_use]
    pub fn with_usual(self, board: &'static str, limits: Limits) -> BotInfo {
        BotInfo { usual_board: Some(board), usual_limits: limits, ..self }
    }

    /// Its name, then its alias.
    pub(crate) fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.name].into_iter().chain(self.alias)
    }

    pub(crate) fn answers_to(&self, name: &str) -> bool {
        self.names().any(|own| own == name)
    }
}

/// The refusal of a name that is none of the `valid` ones.
pub(crate) fn unknown<'a>(
    kind: &str,
    name: &str,
    valid: impl IntoIterator<Item = &'a str>,
) -> SetupError {
    const SHOWN: usize = 60;
    let name: String = name.chars().take(SHOWN).flat_map(char::escape_debug).collect();
    let valid = Vec::from_iter(valid).join(", ");
    SetupError::new(format!("there is no {kind} `{name}`: choose from {valid}"))
}
