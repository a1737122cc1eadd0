//! What the user must be told about an export.

use super::headless::Headless;
use crate::player::ScreenInfo;
use std::collections::BTreeSet;

/// A line each.
#[derive(Default)]
pub struct Notes(pub Vec<String>);

impl Notes {
    /// Says what the screen of `player` has no room for.
    pub(super) fn cuts(&mut self, player: &Headless<'_>, cuts_caption: bool) {
        let ScreenInfo { case, lacks_numbers, .. } = player.screen_info();
        let case = case + 1;
        if cuts_caption {
            self.0.push(format!("warning: the caption of case {case} does not fit; a larger --size has room for more"));
        }
        if lacks_numbers {
            self.0.push(format!(
                "warning: the numbers of case {case} do not all fit; a larger --size has room for more"
            ));
        }
    }

    /// Hundreds of cases may each have the same thing said of them.
    pub(super) fn keep_few(&mut self) {
        const MOST: usize = 6;
        if self.0.len() > MOST + 1 {
            let more = self.0.split_off(MOST).len();
            self.0.push(format!("note: there are {more} more such notes, and the page has each"));
        }
    }

    pub(super) fn missing(&mut self, characters: &BTreeSet<char>) {
        const MOST_NAMED: usize = 8;
        let names: Vec<String> =
            characters.iter().take(MOST_NAMED).map(|&c| format!("U+{:04X}", c as u32)).collect();
        let (names, more) =
            (names.join(", "), if characters.len() > MOST_NAMED { " and more" } else { "" });
        let warning = format!(
            "warning: no font here has {names}{more}, so a box stands in; .svg and .html keep the text"
        );
        self.0.extend((!characters.is_empty()).then_some(warning));
    }
}
