//! The crate `minimax` as a searcher.

use colony_ai::{Report, Request, SearchError, Searcher};
use colony_chess::{Chess, Move};
use minimax::{IterativeOptions, IterativeSearch, Strategy};

use crate::deadline;
use crate::rules::{Line, Rules, Step};

pub struct Peer {
    search: IterativeSearch<Rules>,
    options: IterativeOptions,
}

impl Peer {
    pub fn new(options: IterativeOptions) -> Peer {
        Peer { search: IterativeSearch::new(Rules, options), options }
    }
}

impl Searcher<Chess> for Peer {
    fn search(&mut self, request: &Request<'_, Chess>) -> Result<Report<Move>, SearchError> {
        let line = Line::new(request.view().clone(), request.keys());
        let time = request.limits().max_time().expect("each move has a time");
        // As after its own timeout, the move is that of the last whole iteration. There must be one.
        self.search.set_max_depth(1);
        self.search.choose_move(&line);
        self.search.set_max_depth(99);
        let finished = deadline::run_within(time, || self.search.choose_move(&line)).flatten();
        match finished.or(self.search.principal_variation().first().copied()) {
            Some(Step::Play(mv)) => Ok(Report::new(mv)),
            _ => Err(SearchError::Failed("minimax found no move".into())),
        }
    }

    fn reset(&mut self) {
        *self = Peer::new(self.options);
    }
}

pub fn options(settings: &str) -> Result<IterativeOptions, Box<dyn std::error::Error>> {
    let mut options = IterativeOptions::new();
    for setting in settings.split(',') {
        options = match setting.split_once('=').unwrap_or((setting, "")) {
            ("null", plies) => options.with_null_move_depth(plies.parse()?),
            ("quiescence", plies) => options.with_quiescence_search_depth(plies.parse()?),
            ("aspiration", width) => options.with_aspiration_window(width.parse()?),
            ("countermoves", _) => options.with_countermoves(),
            ("history", _) => options.with_countermove_history(),
            ("singular", _) => options.with_singular_extension(),
            ("mtdf", _) => options.with_mtdf(),
            _ => return Err(format!("minimax has no setting `{setting}`").into()),
        };
    }
    Ok(options)
}
