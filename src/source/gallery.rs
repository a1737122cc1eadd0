//! The mazes compiled into the binary.

use super::Source;

pub struct BuiltIn {
    pub name: &'static str,
    pub(super) text: &'static str,
}

macro_rules! built_in {
    ($folder:literal: $($name:literal),* $(,)?) => {
        &[$(BuiltIn { name: $name, text: include_str!(concat!("../../mazes/", $folder, $name, ".txt")) }),*]
    };
}

/// The mazes of the tour, in its order.
pub static TOUR: &[BuiltIn] = built_in!("":
    "warehouse", "two-doors", "near-exit", "many-fires", "close-call", "dead-heat",
    "spiral", "walled-in", "no-fire", "open-field", "on-the-edge", "garden", "detour", "den", "sample",
);

/// Slide decks for a class.
pub static DECKS: &[BuiltIn] = built_in!("": "lesson", "contest");

/// A maze for each mistake, of the same name.
static MISTAKES: &[BuiltIn] = built_in!("mistakes/":
    "only-first-fire", "only-last-fire", "unreached-looks-burnt", "tie-is-safe", "exit-off-by-one",
    "border-start-missed", "two-sides-only", "burnt-as-he-leaves", "fire-stands-still",
    "fire-through-walls", "fire-enters-goal", "stack-not-queue", "marked-on-dequeue",
);

impl BuiltIn {
    pub fn all() -> impl DoubleEndedIterator<Item = &'static Self> {
        DECKS.iter().chain(TOUR).chain(MISTAKES)
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        Self::all().find(|built_in| built_in.name == name)
    }

    /// One line that gives nothing away.
    pub fn summary(&self) -> String {
        match self.name {
            "lesson" => "A first class on BFS, to page through with a clicker.".to_owned(),
            "contest" => {
                "A second class: five algorithms for this problem, and its mistakes.".to_owned()
            }
            "sample" => "The problem's two sample cases.".to_owned(),
            _ => self.open().question(0),
        }
    }

    pub fn open(&self) -> Source {
        Source::from_text(self.name, self.text).expect("a test reads every built-in maze")
    }
}
