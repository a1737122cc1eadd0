//! What comes of a dialog.

use crate::player::action::Action;
use crate::search::Algorithm;
use crate::source::Source;
use crate::source::gallery::BuiltIn;
use crate::source::snapshot::Save;
use std::path::PathBuf;

/// A reply ends its dialog.
pub enum Reply {
    Closed,
    Refused(String),
    Act(Action),
    Slide(usize),
    BuiltIn(&'static BuiltIn),
    /// An input, read as the user has said that it is meant.
    Told(Box<Source>),
    Algorithm(Choice, &'static Algorithm),
    /// To this file, or to the input's own.
    SaveTo(Option<PathBuf>),
    Consent(Save),
    Discard,
}

/// What an algorithm is picked as.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Choice {
    Algorithm,
    Rival,
}
