use std::sync::OnceLock;

use crate::{Board, BoardError, Fault, error::quoted};

macro_rules! files {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../presets/", $name, ".toml")))),*]
    };
}

/// Each preset's name and the text of its file.
const FILES: &[(&str, &str)] = files![
    "hex58",
    "hex61",
    "ataxx",
    "ataxx-cross",
    "ataxx-diamond",
    "ataxx-posts",
    "hex91",
    "square81",
    "hex127",
    "stack50",
];

static LOADED: [OnceLock<Result<Board, BoardError>>; FILES.len()] =
    [const { OnceLock::new() }; FILES.len()];

impl Board {
    /// One of the boards that come with the crate, by its name in any case.
    ///
    /// ```
    /// # use colony_boards::Board;
    /// assert_eq!(Board::preset("hex58")?.cells().count(), 58);
    /// assert!(Board::preset("hex59").is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If there is no such preset. The message lists those that there are.
    pub fn preset(name: &str) -> Result<Self, BoardError> {
        let Some(index) = Self::presets().position(|own| own.eq_ignore_ascii_case(name.trim()))
        else {
            let (name, known) = (quoted(name), Vec::from_iter(Self::presets()).join(", "));
            let fault = Fault::new(format!("no board is called {name}: try {known}"));
            return Err(fault.of_kind(crate::BoardErrorKind::UnknownPreset).into());
        };
        LOADED[index].get_or_init(|| FILES[index].1.parse()).clone()
    }

    /// The names that [`preset`](Self::preset) knows.
    pub fn presets() -> impl ExactSizeIterator<Item = &'static str> + Clone {
        FILES.iter().map(|&(name, _)| name)
    }
}
