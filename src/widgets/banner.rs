//! A verdict's headline on a patch of colour.

use super::Styles;
use crate::scene::sentence;
use crate::search::Verdict;
use crate::text::shorten;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

pub struct Banner<'a> {
    pub styles: Styles,
    pub verdict: &'a Verdict,
}

impl Widget for Banner<'_> {
    fn render(self, mut area: Rect, buffer: &mut Buffer) {
        let columns = usize::from(area.width);
        let mut headline = sentence::headline(self.verdict);
        // In a narrow column the numbers matter more than the word for them.
        if headline.len() > columns {
            headline = headline.replace(" minutes", "").replace(": ", ":");
        }
        // Two lines have no middle.
        if area.height == 2 {
            area.height = 1;
        }
        buffer.set_style(area, self.styles.chip(self.styles.theme.banner(self.verdict)));
        if let Some(middle) = area.rows().nth(usize::from(area.height / 2)) {
            Line::raw(format!("{:^columns$}", shorten(&headline, columns))).render(middle, buffer);
        }
    }
}
