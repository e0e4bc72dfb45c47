//! Results for people and for programs.

use colony_ai::arena::{Results, SprtStatus, Standing};
use serde_json::{Value, json};

use crate::command::output;

pub fn text(results: &Results) -> String {
    let (seconds, rate) = (seconds(results), decisions_per_second(results));
    format!("{results}\nTime: {seconds:.2} s, {rate:.0} decisions a second")
}

/// One line for the progress bar.
pub fn brief(results: &Results) -> String {
    let first = &results.players()[0];
    let (wins, draws, losses, elo) = (first.wins(), first.draws(), first.losses(), first.elo());
    let llr = results.sprt().map(|test| format!(", LLR {:.2}", test.llr())).unwrap_or_default();
    let (value, low, high) = (elo.value(), elo.low(), elo.high());
    format!("+{wins} ={draws} -{losses}, Elo {value:+.0} ({low:+.0} to {high:+.0}){llr}")
}

/// The warnings that the text has in it, for when JSON is printed instead.
pub fn warn(results: &Results) {
    for player in results.players() {
        if let Some(longest) = player.longest_overrun() {
            let (name, moves) = (player.name(), player.overruns());
            output::note(format_args!(
                "warning: {name} overran its time in {moves} of its moves; the longest took {longest:?}"
            ));
        }
    }
    let (duplicates, games) = (results.duplicate_games(), results.games().len());
    if duplicates > 0 {
        output::note(format_args!(
            "warning: duplicate games, {duplicates} of {games}: use more openings or more random plies"
        ));
    }
}

pub fn json(results: &Results) -> Value {
    let lengths = results.lengths();
    let mut report = json!({
        "games": results.games().len(),
        "finished": results.is_finished(),
        "seed": results.seed(),
        "distinct_openings": results.distinct_openings(),
        "duplicate_games": results.duplicate_games(),
        "capped": results.capped(),
        "mean_plies": lengths.mean,
        "median_plies": lengths.median,
        "min_plies": lengths.min,
        "max_plies": lengths.max,
        "seconds": seconds(results),
        "decisions_per_second": decisions_per_second(results),
        "players": results.players().iter().map(player).collect::<Value>(),
        "seats": results.seats().iter().map(standing).collect::<Value>(),
        "pairings": results.is_round_robin().then(|| pairings(results)),
        "sprt": results.sprt().map(sprt),
        "forfeits": forfeits(results),
    });
    if let Some(counts) = results.pentanomial() {
        report["pentanomial"] = json!(counts);
    }
    report
}

fn seconds(results: &Results) -> f64 {
    results.elapsed().unwrap_or_default().as_secs_f64()
}

fn decisions_per_second(results: &Results) -> f64 {
    let decisions = results.lengths().mean * results.games().len() as f64;
    decisions / seconds(results).max(f64::EPSILON)
}

/// JSON has no infinity, so an open end of an interval becomes `null`.
fn standing(standing: &Standing) -> Value {
    let (score, elo) = (standing.score(), standing.elo());
    json!({
        "name": standing.name(),
        "wins": standing.wins(),
        "draws": standing.draws(),
        "losses": standing.losses(),
        "score": score.value(),
        "score_low": score.low(),
        "score_high": score.high(),
        "elo": elo.value(),
        "elo_low": elo.low(),
        "elo_high": elo.high(),
    })
}

fn player(player: &Standing) -> Value {
    let mut report = standing(player);
    report["forfeits"] = player.forfeits().into();
    report["moves"] = player.moves().into();
    report["nodes_per_move"] = player.nodes_per_move().into();
    report["ms_per_move"] = player.time_per_move().map(|time| time.as_secs_f64() * 1e3).into();
    report["losses_on_time"] = player.losses_on_time().into();
    report["overruns"] = player.overruns().into();
    if let Some(payoff) = player.payoff() {
        report["payoff"] = payoff.value().into();
        report["payoff_low"] = payoff.low().into();
        report["payoff_high"] = payoff.high().into();
    }
    report
}

fn pairings(results: &Results) -> Value {
    let count = results.players().len();
    let pairs = (0..count).flat_map(|one| (one + 1..count).map(move |other| (one, other)));
    let pairing = |(one, other)| {
        let mut report = standing(&results.against(one, other)?);
        report["player"] = one.into();
        report["rival"] = other.into();
        Some(report)
    };
    pairs.filter_map(pairing).collect()
}

fn sprt(status: SprtStatus) -> Value {
    let ((elo0, elo1), (lower, upper)) = (status.test().elo(), status.test().bounds());
    json!({
        "elo0": elo0,
        "elo1": elo1,
        "model": if status.test().is_normalised() { "normalised" } else { "logistic" },
        "llr": status.llr(),
        "lower": lower,
        "upper": upper,
        "accepted": status.accepted(),
    })
}

fn forfeits(results: &Results) -> Value {
    let forfeits = results.games().iter().filter_map(|game| {
        let forfeit = game.forfeit()?;
        Some(json!({
            "game": game.index() + 1,
            "player": game.players()[forfeit.seat().index()],
            "reason": forfeit.reason(),
        }))
    });
    forfeits.collect()
}
