//! The modes' keys, as the help and the footer tell of them.

use super::command::{Command, command_in};
use super::{KINDS, ModeKind, watch};
use crate::player::action::{Action, COMMON, ON_TEXT};
use crate::player::keys::{Key, Keymap, Listing, look_up};
use crate::player::session::Session;
use crate::widgets::Hint;

/// How many keys are offered beside the ways out. The help has the rest.
const HINTS: usize = 5;
const HINTS_IN_A_MODE: usize = 3;

/// What makes some keys worth a hint.
#[derive(Clone, Copy)]
pub struct Situation {
    pub is_deck: bool,
    /// Text has the whole screen.
    pub is_text: bool,
    pub is_tour: bool,
    /// The tiles are too small for the numbers that have been asked for.
    pub lacks_numbers: bool,
    pub has_other_cases: bool,
}

/// Each mode's keys, under its title.
pub fn key_groups() -> Vec<(&'static str, Vec<Listing>)> {
    let keys_of = |kind: &ModeKind| if *kind == watch::KIND { common() } else { kind.listings() };
    KINDS.iter().map(|kind| (kind.title, keys_of(kind))).collect()
}

/// The keys that lead to a mode come after those for playing and for choosing a maze.
fn common() -> Vec<Listing> {
    let mut listings = COMMON.listings();
    listings.splice(4..4, KINDS.iter().flat_map(|kind| kind.entries.listings()));
    listings
}

fn action_in(kind: &ModeKind, key: Key) -> Option<Action> {
    match command_in(kind, key)? {
        Command::Common(action) => Some(action),
        Command::Private(_) | Command::Enter(_) => None,
    }
}

pub(super) fn has_key_for(kind: &ModeKind, action: Action) -> bool {
    let mut keys = COMMON.iter().flat_map(|binding| binding.keys);
    keys.any(|&(key, _)| action_in(kind, key) == Some(action))
}

/// The keys that are worth offering right now, the most useful first.
pub(super) fn hints(
    kind: &ModeKind,
    session: &Session,
    situation: Situation,
    can_leave: bool,
) -> Vec<Hint> {
    if situation.is_text {
        let listings = ON_TEXT.listings().into_iter().filter(|listing| !listing.hint.is_empty());
        let hint = |listing: Listing| Hint {
            keys: listing.short_label,
            does: listing.hint,
            is_way_out: false,
        };
        return listings.map(hint).collect();
    }
    let is_paged = situation.is_deck && !kind.paints;
    let mut listings = kind.listings();
    for listing in common() {
        if !listings.iter().any(|listed| listed.keys.contains(&listing.keys[0])) {
            listings.push(listing);
        }
    }

    let mut hints = Vec::new();
    if is_paged {
        for (keys, does) in [("PageDown", "next"), ("PageUp", "back")] {
            hints.push(Hint { keys: keys.to_owned(), does, is_way_out: false });
        }
    }
    if situation.lacks_numbers {
        hints.push(Hint { keys: "z".to_owned(), does: "numbers", is_way_out: false });
    }
    let mut ways_out = Vec::new();
    for listing in listings {
        let key = listing.keys[0];
        let does = match action_in(kind, key) {
            Some(Action::PlayOrPause) if session.playback.is_playing() => "pause",
            Some(Action::PlayOrPause) if session.is_at_end() => "again",
            Some(Action::ListMazes) if situation.is_tour => "lesson, mazes",
            Some(Action::Leave) if is_paged || !can_leave => "",
            Some(Action::Case(_)) if !situation.has_other_cases => "",
            Some(Action::Speed(_)) if !has_key_for(kind, Action::PlayOrPause) => "",
            // A mode's own keys answer its question, and at the end there is none.
            None if kind.has_question && session.is_at_end() => "",
            _ => listing.hint,
        };
        let is_way_out =
            matches!(look_up(COMMON, key), Some(Action::Help | Action::Leave | Action::Quit));
        if !does.is_empty() {
            let group = if is_way_out { &mut ways_out } else { &mut hints };
            group.push(Hint { keys: listing.short_label, does, is_way_out });
        }
    }
    hints.truncate(if can_leave || situation.is_deck { HINTS_IN_A_MODE } else { HINTS });
    hints.extend(ways_out);
    hints
}
