//! The two languages. Each text is written in both at the place where it is used, so none can be
//! missing.

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Language {
    /// English
    En,
    /// Deutsch
    De,
}

impl Language {
    pub(super) fn of_system() -> Language {
        if sys_locale::get_locale().is_some_and(|locale| locale.starts_with("de")) {
            Language::De
        } else {
            Language::En
        }
    }
}

/// Formats the English or the German text.
macro_rules! tr {
    ($language:expr, $english:literal, $german:literal) => {
        match $language {
            $crate::terminal::language::Language::En => format!($english),
            $crate::terminal::language::Language::De => format!($german),
        }
    };
}

pub(super) use tr;
