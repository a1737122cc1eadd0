//! The tables of keys, put together for people to read.

use super::action::{ANYWHERE, Action, COMMON};
use super::dialogs;
use super::keys::{Keymap, Listing, look_up};
use super::modes::{self, KINDS};
use super::workspace::Workspace;
use crate::search::LOCKSTEP;
use crate::widgets::Hint;

/// How many keys are offered beside the ways out. The help has the rest.
const HINTS: usize = 5;
const HINTS_IN_A_MODE: usize = 3;

/// Every key, under the title of the mode or dialog in which it works.
pub fn key_groups() -> Vec<(&'static str, Vec<Listing>)> {
    let keys_of =
        |kind: &modes::Kind| if kind == modes::DEFAULT { common() } else { kind.listings() };
    let modes = KINDS.iter().map(|kind| (kind.title, keys_of(kind)));
    modes.chain(dialogs::key_groups()).chain([("Anywhere", ANYWHERE.listings())]).collect()
}

/// The keys that lead to a mode come after those for playing and for choosing a maze.
fn common() -> Vec<Listing> {
    let mut listings = COMMON.listings();
    listings.splice(4..4, KINDS.iter().flat_map(|kind| kind.entries.listings()));
    listings
}

/// The keys that are worth offering right now, the most useful first.
pub fn hints(workspace: &Workspace) -> Vec<Hint> {
    let (session, kind) = (&workspace.session, workspace.mode.kind());
    let own = kind.listings();
    let inherited = common()
        .into_iter()
        .filter(|listing| !own.iter().any(|own| own.keys.contains(&listing.keys[0])));
    let hint = |listing: &Listing| {
        let action = workspace.action_for(listing.keys[0]);
        let does = match action {
            Some(Action::PlayOrPause) if session.playback.is_playing() => "pause",
            Some(Action::PlayOrPause) if session.is_at_end() => "again",
            Some(Action::Leave) if kind.is_home && session.algorithm == LOCKSTEP => "",
            Some(Action::Leave) if session.is_deck() && !kind.paints => "",
            Some(Action::Case(_)) if !session.has_other_cases() => "",
            Some(Action::Speed(_)) if !workspace.can_play() => "",
            _ => listing.hint,
        };
        let is_way_out = matches!(
            look_up(COMMON, listing.keys[0]),
            Some(Action::Help | Action::Leave | Action::Quit)
        );
        (!does.is_empty()).then(|| Hint { keys: listing.short_label.clone(), does, is_way_out })
    };
    let paging = [("PageDown", "next"), ("PageUp", "back")].map(|(keys, does)| Hint {
        keys: keys.to_owned(),
        does,
        is_way_out: false,
    });
    let all = paging
        .into_iter()
        .filter(|_| session.is_deck() && !kind.paints)
        .chain(own.iter().filter_map(hint))
        .chain(inherited.filter_map(|listing| hint(&listing)));
    let (ways_out, others): (Vec<Hint>, Vec<Hint>) = all.partition(|hint| hint.is_way_out);
    others
        .into_iter()
        .take(if ways_out.len() > 2 || session.is_deck() { HINTS_IN_A_MODE } else { HINTS })
        .chain(ways_out)
        .collect()
}
