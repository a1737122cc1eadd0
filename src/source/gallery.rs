//! The mazes compiled into the binary.

use super::Source;

pub struct BuiltIn {
    pub name: &'static str,
    text: &'static str,
}

macro_rules! built_in {
    ($folder:literal: $($name:literal),* $(,)?) => {
        &[$(BuiltIn { name: $name, text: include_str!(concat!("../../mazes/", $folder, $name, ".txt")) }),*]
    };
}

/// The mazes of the tour, in its order.
pub static TOUR: &[BuiltIn] = built_in!("":
    "warehouse", "two-doors", "near-exit", "many-fires", "close-call", "dead-heat",
    "spiral", "walled-in", "no-fire", "open-field", "on-the-edge", "sample",
);

impl BuiltIn {
    pub fn all() -> impl Iterator<Item = &'static Self> {
        TOUR.iter()
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|built_in| built_in.name == name)
    }

    pub fn open(&self) -> Source {
        Source::from_text(self.name, self.text.to_owned()).expect("a test reads every built-in maze")
    }
}
