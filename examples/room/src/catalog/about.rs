//! What a menu says of a game.

use colony_rules::SetupError;
use serde::Serialize;

use super::PlayerSpec;

/// A game's name, and what can be chosen for it.
#[derive(Clone, Debug, Serialize)]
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
    pub boards: Vec<Item>,
    /// The rules that can be set.
    pub rules: Vec<Item>,
    /// The bots, weakest first.
    pub bots: Vec<BotInfo>,
}

impl About {
    pub(super) fn of(about: &colony_table::About) -> About {
        let item = |item: &colony_table::MenuItem| Item::new(item.name, &item.description);
        let bot = |bot: &colony_table::BotInfo| BotInfo {
            name: bot.name,
            alias: bot.alias,
            description: bot.description,
            options: bot.options.clone(),
        };
        About {
            title: about.title,
            summary: about.summary,
            notation: about.notation,
            seats: about.seats,
            boards: about.boards.iter().map(item).collect(),
            rules: about.rules.iter().map(item).collect(),
            bots: about.bots.iter().map(bot).collect(),
        }
    }

    /// The bot with this name or alias.
    pub fn bot(&self, name: &str) -> Option<&BotInfo> {
        self.bots.iter().find(|bot| bot.names().any(|own| own == name))
    }

    /// How many seats can play: `2`, or `2 to 6`.
    pub fn seats_text(&self) -> String {
        let [fewest, most] = self.seats;
        if fewest == most { most.to_string() } else { format!("{fewest} to {most}") }
    }
}

/// A board or a rule.
#[derive(Clone, Debug, Serialize)]
pub struct Item {
    /// What to type in order to choose it.
    pub name: &'static str,
    /// What it is. For a rule, this gives the values.
    pub description: String,
}

impl Item {
    /// An item of a menu.
    pub fn new(name: &'static str, description: impl Into<String>) -> Item {
        Item { name, description: description.into() }
    }
}

/// A bot that can take a seat.
#[derive(Clone, Debug, Serialize)]
pub struct BotInfo {
    /// Its name in a [`PlayerSpec`].
    pub name: &'static str,
    /// Another name for it.
    pub alias: Option<&'static str>,
    /// How it plays.
    pub description: &'static str,
    /// The options that may follow its name.
    pub options: Vec<&'static str>,
}

impl BotInfo {
    /// A bot that does not search, and takes no option.
    pub fn plain(name: &'static str, description: &'static str) -> BotInfo {
        BotInfo { name, alias: None, description, options: Vec::new() }
    }

    /// A bot that takes `nodes`, `depth` and `ms`, and these options of its own.
    pub fn searching(
        name: &'static str,
        description: &'static str,
        own: &[&'static str],
    ) -> BotInfo {
        BotInfo {
            options: [&["nodes", "depth", "ms"], own].concat(),
            ..BotInfo::plain(name, description)
        }
    }

    /// The same bot, known by a second name too.
    #[must_use]
    pub fn or(self, alias: &'static str) -> BotInfo {
        BotInfo { alias: Some(alias), ..self }
    }

    /// Its name, then its alias.
    pub fn names(&self) -> impl Iterator<Item = &'static str> + use<> {
        [self.name].into_iter().chain(self.alias)
    }

    /// The three levels, where the first one has [dials](PlayerSpec::dials).
    pub fn levels() -> [BotInfo; 3] {
        [
            BotInfo::searching("level1", "Easy: errs as a beginner does", &PlayerSpec::DIALS),
            BotInfo::searching("level2", "Middling: looks a few moves ahead", &[]),
            BotInfo::searching("level3", "Hard: looks further ahead", &[]),
        ]
    }

    /// The bot that every game has.
    pub fn random() -> BotInfo {
        BotInfo::plain("random", "Plays any legal move")
    }
}

/// The refusal of a name that is none of the `valid` ones.
pub(super) fn unknown<'a>(
    kind: &str,
    name: &str,
    valid: impl IntoIterator<Item = &'a str>,
) -> SetupError {
    const SHOWN: usize = 60;
    let name: String = name.chars().take(SHOWN).flat_map(char::escape_debug).collect();
    let valid = Vec::from_iter(valid).join(", ");
    SetupError::new(format!("there is no {kind} `{name}`: choose from {valid}"))
}
