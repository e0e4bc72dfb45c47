//! Results as a table for people.

use std::fmt::{self, Display, Formatter};

use super::{Estimate, Hypothesis, Results, Shard, SprtStatus, Standing};

const FORFEITS_SHOWN: usize = 5;
const HEADINGS: [&str; 7] = ["wins", "draws", "losses", "score", "95%", "Elo", "95%"];

impl Display for Results {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.shard != Shard::WHOLE {
            write!(f, "Shard {}: ", self.shard)?;
        }
        writeln!(f, "{}", headline(self))?;
        if !self.is_finished() {
            writeln!(f, "Unfinished: the plan has {}.", counted(self.planned_games(), "game"))?;
        }
        if self.games.is_empty() {
            return Ok(());
        }
        let players = self.players();
        write_table(f, player_rows(&players))?;
        if players.iter().any(|player| player.payoff().is_some()) {
            write_table(f, payoff_rows(&players))?;
        }
        if self.is_round_robin() {
            write_table(f, pairing_rows(self, &players))?;
        }
        let seats = self.seats();
        let seat_rows = seats.iter().map(|seat| row(seat.name().to_owned(), seat));
        write_table(f, [headings("seat")].into_iter().chain(seat_rows).collect())?;
        let (length, capped) = (self.lengths(), self.capped());
        write!(f, "\nPlies: mean {:.1}, median {}, ", length.mean, length.median)?;
        write!(f, "{} to {}; {} capped", length.min, length.max, counted(capped, "game"))?;
        if let Some(counts) = self.pentanomial() {
            write!(
                f,
                "\nPentanomial: {counts:?} pairs with 0 to 2 points for {}",
                players[0].name()
            )?;
        }
        if let Some(status) = self.sprt() {
            write!(f, "\n{status}")?;
        }
        write_warnings(f, self, &players)
    }
}

impl Display for SprtStatus {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let ((elo0, elo1), (lower, upper)) = (self.test().elo(), self.test().bounds());
        let verdict = match self.accepted() {
            Some(Hypothesis::H0) => "H0 accepted",
            Some(Hypothesis::H1) => "H1 accepted",
            None => "undecided",
        };
        let unit = if self.test().is_normalised() { "normalised Elo" } else { "Elo" };
        write!(f, "SPRT of {elo0} against {elo1} {unit}: {verdict}, ")?;
        write!(f, "LLR {:.2} with bounds {lower:.2} and {upper:.2}", self.llr())
    }
}

pub(super) fn headline(results: &Results) -> String {
    let openings = counted(results.distinct_openings(), "distinct opening");
    format!("{} on {openings}", counted(results.games.len(), "game"))
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub(super) fn elo_text(elo: f64) -> String {
    match elo.round() {
        0.0 => "0".into(),
        rounded => format!("{rounded:+}"),
    }
}

pub(super) fn elo_range(elo: Estimate) -> String {
    format!("{} to {}", elo_text(elo.low()), elo_text(elo.high()))
}

fn headings(first: &str) -> Vec<String> {
    [first].into_iter().chain(HEADINGS).map(String::from).collect()
}

fn row(name: String, standing: &Standing) -> Vec<String> {
    let (score, elo) = (standing.score(), standing.elo());
    vec![
        name,
        standing.wins().to_string(),
        standing.draws().to_string(),
        standing.losses().to_string(),
        format!("{:.1}%", 100.0 * score.value()),
        format!("{:.1} to {:.1}", 100.0 * score.low(), 100.0 * score.high()),
        elo_text(elo.value()),
        elo_range(elo),
    ]
}

fn player_rows(players: &[Standing]) -> Vec<Vec<String>> {
    let mut rows = vec![headings("player")];
    rows[0].push("nodes/move".into());
    rows[0].extend(players[0].time_per_move().map(|_| "time/move".into()));
    for player in players {
        let mut row = row(player.name().to_owned(), player);
        row.push(format!("{:.0}", player.nodes_per_move()));
        row.extend(player.time_per_move().map(|time| format!("{time:.1?}")));
        rows.push(row);
    }
    rows
}

fn payoff_rows(players: &[Standing]) -> Vec<Vec<String>> {
    let row = |player: &Standing| {
        let payoff = player.payoff();
        vec![
            player.name().to_owned(),
            payoff.map_or("-".into(), |mean| format!("{:+.3}", mean.value())),
            payoff.map_or("-".into(), |mean| format!("{:+.3} to {:+.3}", mean.low(), mean.high())),
            player.games_without_payoff().to_string(),
        ]
    };
    let headings = ["player", "payoff", "95%", "games with none"].map(String::from).to_vec();
    [headings].into_iter().chain(players.iter().map(row)).collect()
}

fn pairing_rows(results: &Results, players: &[Standing]) -> Vec<Vec<String>> {
    let mut rows = vec![headings("pairing")];
    for player in 0..players.len() {
        for rival in player + 1..players.len() {
            let name = format!("{} v {}", players[player].name(), players[rival].name());
            rows.extend(results.against(player, rival).map(|standing| row(name, &standing)));
        }
    }
    rows
}

/// The first column is aligned left, and the others right.
fn write_table(f: &mut Formatter<'_>, rows: Vec<Vec<String>>) -> fmt::Result {
    let width = |column: usize| rows.iter().map(|row| row[column].chars().count()).max();
    let widths: Vec<usize> = (0..rows[0].len()).filter_map(width).collect();
    writeln!(f)?;
    for row in &rows {
        write!(f, "{:<1$}", row[0], widths[0])?;
        for (cell, width) in row.iter().zip(&widths).skip(1) {
            write!(f, "  {cell:>width$}")?;
        }
        writeln!(f)?;
    }
    Ok(())
}

fn write_warnings(f: &mut Formatter<'_>, results: &Results, players: &[Standing]) -> fmt::Result {
    let mut forfeits = results.games.iter().filter_map(|game| Some((game, game.forfeit()?)));
    for (game, forfeit) in forfeits.by_ref().take(FORFEITS_SHOWN) {
        let name = &results.plan.settings.names[game.players[forfeit.seat.index()]];
        write!(f, "\nGame {}: {name} forfeits: {}", game.index + 1, forfeit.reason)?;
    }
    match forfeits.count() {
        0 => {}
        more => write!(f, "\nAnd {}.", counted(more, "more forfeit"))?,
    }
    for player in players {
        let name = player.name();
        if player.losses_on_time() > 0 {
            write!(
                f,
                "\nWarning: {name} lost {} on time.",
                counted(player.losses_on_time(), "game")
            )?;
        }
        if let Some(longest) = player.longest_overrun() {
            let moves = counted(player.overruns(), "move");
            write!(
                f,
                "\nWarning: {name} overran its time in {moves}; the longest took {longest:?}."
            )?;
        }
    }
    match results.duplicate_games() {
        0 => Ok(()),
        duplicates => write!(
            f,
            "\nWarning: {}, the same move for move as an earlier one. Use more openings or more \
             random plies.",
            counted(duplicates, "duplicate game")
        ),
    }
}
