//! What a record keeps of a game.

use colony_boards::Board;
use colony_rules::input::check_revision;
use colony_rules::pgn::Pgn;
use colony_rules::{Recordable, Rng, SetupError};
use serde::{Deserialize, Serialize};

use crate::deal::Deal;
use crate::{Options, Settlers};

const REVISION: u32 = 1;

/// The options and the whole island, as a record stores them. Get one from [`Options::setup`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Setup {
    revision: u32,
    seats: usize,
    offers: u8,
    cap: Option<u32>,
    board: Board,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    deal: Option<Deal>,
}

impl Setup {
    pub(crate) fn new(options: &Options, board: Board, deal: Option<Deal>) -> Setup {
        let Options { seats, offers, cap, board: _ } = *options;
        Setup { revision: REVISION, seats, offers, cap, board, deal }
    }

    fn options(&self) -> Result<Options, SetupError> {
        let Setup { revision, seats, offers, cap, ref board, deal: _ } = *self;
        check_revision(revision, REVISION)?;
        Ok(Options { seats, offers, cap, board: Some(board.clone()) })
    }
}

impl Recordable for Settlers {
    const ID: &'static str = "settlers";
    const MAX_JSON_VALUES: usize = 1 << 20;
    type Setup = Setup;

    fn setup(&self) -> Setup {
        Setup::new(&self.options, self.geometry.board.clone(), Some(self.deal.clone()))
    }

    fn from_setup(setup: Setup) -> Result<Settlers, SetupError> {
        let options = setup.options()?;
        let geometry = options.geometry()?;
        let deal = setup.deal.ok_or_else(|| SetupError::new("the island has not been dealt"))?;
        deal.validate(&geometry)?;
        Ok(Settlers::assemble(options, geometry, deal))
    }

    fn deal(setup: &mut Setup, rng: &mut Rng) -> Result<(), SetupError> {
        setup.deal = Some(Deal::random(&*setup.options()?.geometry()?, rng)?);
        Ok(())
    }
}

impl Pgn for Settlers {}
