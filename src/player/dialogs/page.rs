//! Text to read: the help, or a message.

use super::Reply;
use super::list::Command;
use crate::player::action::Action;
use crate::player::keys::Listing;
use crate::text::{printable_lines, wrap};
use crate::widgets::{Popup, Styles};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;
use ratatui::widgets::{List, Widget};

const KEY_COLUMNS: usize = 16;

const MOUSE: [(&str, &str); 4] = [
    ("Click", "Inspect, mark or paint a cell; go to a minute"),
    ("Drag, wheel", "Pan, paint or scrub; zoom"),
    ("Shift+drag", "Select text to copy; on a Mac, hold Option or Fn"),
    ("Paste", "Open the pasted text as mazes"),
];

pub struct Page {
    title: &'static str,
    /// Each has a lead, which stands before its text or alone as a heading.
    paragraphs: Vec<(String, String)>,
    scroll: usize,
}

impl Page {
    pub fn message(title: &'static str, text: &str) -> Self {
        Self { title, paragraphs: vec![(String::new(), printable_lines(text))], scroll: 0 }
    }

    pub fn help(groups: Vec<(&'static str, Vec<Listing>)>) -> Self {
        let heading = |title: &str| (title.to_owned(), String::new());
        let mut paragraphs = Vec::new();
        for (title, listings) in groups {
            paragraphs.push(heading(title));
            paragraphs
                .extend(listings.iter().map(|listing| (listing.label(), listing.help.to_owned())));
            paragraphs.push(heading(""));
        }
        paragraphs.push(heading("Mouse"));
        paragraphs.extend(MOUSE.map(|(lead, text)| (lead.to_owned(), text.to_owned())));
        Self { title: "Keys", paragraphs, scroll: 0 }
    }

    /// Each line, as its lead and its text.
    fn lines(&self, screen: Rect) -> Vec<(String, String)> {
        let wrapped = |(lead, text): &(String, String)| {
            let indent = if lead.is_empty() { 0 } else { KEY_COLUMNS };
            let leads = std::iter::once(format!("{lead:indent$}"))
                .chain(std::iter::repeat(" ".repeat(indent)));
            leads.zip(wrap(text, Popup::room(screen).saturating_sub(indent)))
        };
        self.paragraphs.iter().flat_map(wrapped).collect()
    }

    pub(super) fn obey(&mut self, command: Command, screen: Rect) -> Option<Reply> {
        let extent = extent(&self.lines(screen));
        let inside = Popup::inside(screen, extent);
        self.scroll = command.scrolled(
            self.scroll,
            inside.height,
            extent.1.saturating_sub(inside.height.into()),
        );
        match command {
            Command::Click(point) if !inside.contains(point) => Some(Reply::Closed),
            Command::Choose | Command::Close => Some(Reply::Closed),
            Command::Quit => Some(Reply::Act(Action::Quit)),
            _ => None,
        }
    }

    pub(super) fn draw(&self, styles: Styles, screen: Rect, buffer: &mut Buffer) {
        let lines = self.lines(screen);
        let extent = extent(&lines);
        let scroll =
            self.scroll.min(extent.1.saturating_sub(Popup::inside(screen, extent).height.into()));
        let heading = styles.strong().patch(styles.ink(styles.theme.voices.fire));
        let line = |(lead, text): (String, String)| {
            Span::styled(lead, if text.is_empty() { heading } else { styles.strong() })
                + Span::raw(text)
        };
        let content = List::new(lines.into_iter().skip(scroll).map(line));
        Popup { styles, title: self.title, extent, scroll, content }.render(screen, buffer);
    }
}

fn extent(lines: &[(String, String)]) -> (usize, usize) {
    let widths =
        lines.iter().map(|(lead, text)| crate::text::width(lead) + crate::text::width(text));
    (widths.fold(28, usize::max), lines.len())
}
