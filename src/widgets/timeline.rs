//! The run from left to right: the size of the fire's frontier above, and of Joe's below.

use super::Styles;
use super::styles::colour;
use crate::scene::{Rgb, Role};
use crate::search::{Minute, PerSide, Run, Side};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::widgets::Widget;

pub const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const LABELS: u16 = 5;

pub struct Timeline<'a> {
    pub styles: Styles,
    pub run: &'a Run,
    pub minute: Minute,
    /// How much of the way to the next minute has passed.
    pub fraction: f32,
    pub last: Minute,
    /// Nothing is drawn of the minutes to come.
    pub hides_future: bool,
    /// The minute of a first difference.
    pub difference: Option<Minute>,
}

/// The lines on which one side's bars are drawn.
struct Chart {
    side: Side,
    label: &'static str,
    label_y: u16,
    ink: Rgb,
    top: u16,
    height: u16,
    /// Its bars grow down from the top, and not up from the bottom.
    hangs: bool,
}

/// The part of `area` that stands for minutes.
fn track(area: Rect) -> Rect {
    let labels = if area.height > 1 { LABELS.min(area.width) } else { 0 };
    Rect { x: area.x + labels, width: area.width - labels, ..area }
}

/// `value` of `whole`, as the nearest step of `steps`.
fn rescale(value: u64, whole: u64, steps: u64) -> u64 {
    (value.min(whole) * steps + whole / 2) / whole.max(1)
}

impl Widget for Timeline<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let styles = self.styles;
        let track = track(area);
        if track.is_empty() {
            return;
        }
        let column_of = |minute: Minute| {
            track.x + rescale(minute.into(), self.last.into(), (track.width - 1).into()) as u16
        };
        let from = column_of(self.minute);
        let to = column_of(self.minute + 1);
        let now = from + (f32::from(to - from) * self.fraction) as u16;
        if area.height == 1 {
            self.draw_slider(track, now, buffer);
        } else {
            self.draw_sizes(area, now, buffer);
            for y in track.top()..track.bottom() {
                buffer[(now, y)].set_char('│').set_style(styles.on(styles.theme.background));
            }
        }
        if let Some(minute) = self.difference {
            buffer[(column_of(minute), track.y)]
                .set_char('d')
                .set_style(styles.chip(styles.theme.current));
        }
    }
}

impl Timeline<'_> {
    /// Where the timeline ends at `minute`, if it must not tell where the run does.
    pub fn horizon(minute: Minute) -> Minute {
        (minute + 2).next_power_of_two().max(8)
    }

    /// The minute that column `x` stands for, in a run of `last` minutes.
    pub fn minute_at(area: Rect, x: u16, last: Minute) -> Minute {
        let track = track(area);
        let column = x.saturating_sub(track.x);
        let last_column = track.width.saturating_sub(1);
        rescale(column.into(), last_column.into(), last.into()) as Minute
    }

    /// The timeline on one line, which has no room for the sizes.
    fn draw_slider(&self, track: Rect, now: u16, buffer: &mut Buffer) {
        let theme = self.styles.theme;
        for x in track.left()..track.right() {
            let cell = &mut buffer[(x, track.y)];
            if x < now {
                cell.set_char('━').set_fg(colour(theme.voices.joe));
            } else {
                cell.set_char('─').set_fg(colour(theme.quiet.mix(theme.background, 0.5)));
            }
        }
        buffer[(now, track.y)].set_char('●').set_style(self.styles.text());
    }

    fn draw_sizes(&self, area: Rect, now: u16, buffer: &mut Buffer) {
        let track = track(area);
        let sizes: PerSide<Vec<f32>> = PerSide::from_fn(|side| {
            (track.left()..track.right()).map(|x| self.mean_size(side, area, x, now)).collect()
        });
        // A frontier of a few cells should look small, even if there is no larger one.
        let largest = sizes.fire.iter().chain(&sizes.joe).copied().fold(6.0, f32::max);
        for chart in self.charts(track) {
            buffer.set_string(area.x, chart.label_y, chart.label, self.styles.quiet());
            for (x, size) in (track.left()..).zip(&sizes[chart.side]) {
                let eighths = (size / largest * f32::from(8 * chart.height)).ceil() as u16;
                self.draw_bar(&chart, x, eighths, now, buffer);
            }
        }
    }

    /// The mean size of a frontier, over the minutes that column `x` stands for.
    fn mean_size(&self, side: Side, area: Rect, x: u16, now: u16) -> f32 {
        let from = Self::minute_at(area, x, self.last);
        let mut to = Self::minute_at(area, x + 1, self.last).max(from + 1);
        if self.hides_future {
            to = to.min(self.minute + 1);
        }
        let is_hidden = self.hides_future && x > now;
        if is_hidden || to <= from {
            return 0.0;
        }
        let cells = self.run.before(side, to).len() - self.run.before(side, from).len();
        cells as f32 / (to - from) as f32
    }

    fn charts(&self, track: Rect) -> Vec<Chart> {
        let theme = self.styles.theme;
        // With no fire, Joe has the whole height.
        let joe_alone = Chart {
            side: Side::Joe,
            label: "Joe",
            label_y: track.bottom() - 1,
            ink: theme.voices.joe,
            top: track.y,
            height: track.height,
            hangs: false,
        };
        if self.run.furthest(Side::Fire).is_none() {
            return vec![joe_alone];
        }
        let height = track.height / 2;
        let middle = track.y + height;
        let fire = Chart {
            side: Side::Fire,
            label: "fire",
            label_y: middle - 1,
            ink: theme.colour(Role::Burning(0)),
            top: track.y,
            height,
            hangs: false,
        };
        let hangs = self.styles.has_half_blocks();
        let joe = Chart { label_y: middle, top: middle, height, hangs, ..joe_alone };
        vec![fire, joe]
    }

    /// Draws a bar that is so many `eighths` of a line long.
    fn draw_bar(&self, chart: &Chart, x: u16, eighths: u16, now: u16, buffer: &mut Buffer) {
        let background = self.styles.theme.background;
        // Of 256 colours, the dimmest that still have a hue can hardly be seen.
        let ahead = if self.styles.true_colour { 0.72 } else { 0.5 };
        let fading = if x < now { 0.0 } else { ahead };
        let ink = colour(chart.ink.mix(background, fading));
        for line in 0..chart.height {
            let y =
                if chart.hangs { chart.top + line } else { chart.top + chart.height - 1 - line };
            let cell = &mut buffer[(x, y)];
            if self.styles.is_colourless() && x > now {
                cell.modifier = Modifier::DIM;
            }
            let filled = usize::from(eighths.saturating_sub(8 * line).min(8));
            if filled == 0 {
                continue;
            }
            if chart.hangs {
                // No character hangs from the top, so draw the gap under the bar instead.
                cell.set_char(EIGHTHS[8 - filled]).set_fg(colour(background)).set_bg(ink);
            } else {
                cell.set_char(EIGHTHS[filled]).set_fg(ink);
            }
        }
    }
}
