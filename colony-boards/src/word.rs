//! Enums that a board file spells as one word.

/// Gives an enum `as_str`, `Display`, serde, and a `FromStr` that reads its words in any case.
macro_rules! words {
    ($type:ident, $what:literal, $choices:literal, $($variant:ident = $word:literal),*) => {
        impl $type {
            pub(crate) fn as_str(self) -> &'static str {
                match self {
                    $(Self::$variant => $word),*
                }
            }
        }

        impl std::fmt::Display for $type {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.as_str())
            }
        }

        impl std::str::FromStr for $type {
            type Err = $crate::BoardError;

            #[doc = concat!("Reads ", $choices, ", in any case.")]
            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let word = text.trim().replace(['_', ' '], "-");
                let mut all = [$(Self::$variant),*].into_iter();
                all.find(|own| own.as_str().eq_ignore_ascii_case(&word)).ok_or_else(|| {
                    let text = $crate::error::quoted(text);
                    $crate::Fault::new(format!("{text} is not {}: use {}", $what, $choices)).into()
                })
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) use words;
