//! The run from left to right: the size of the fire's frontier above, and of Joe's below.

use super::RenderOptions;
use super::look::colour;
use crate::scene::Role;
use crate::search::{Minute, PerSide, Run, Side};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Modifier;
use ratatui::widgets::Widget;

pub const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
const LABELS: u16 = 5;

pub struct Timeline<'a> {
    pub look: RenderOptions,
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
        let (look, track) = (self.look, track(area));
        if track.is_empty() {
            return;
        }
        let column_of = |minute: Minute| {
            track.x + rescale(minute.into(), self.last.into(), (track.width - 1).into()) as u16
        };
        let (from, to) = (column_of(self.minute), column_of(self.minute + 1));
        let now = from + (f32::from(to - from) * self.fraction) as u16;
        if area.height == 1 {
            for x in track.left()..track.right() {
                let (symbol, ink) = if x < now {
                    ('━', look.theme.voices.joe)
                } else {
                    ('─', look.theme.quiet.mix(look.theme.background, 0.5))
                };
                buffer[(x, track.y)].set_char(symbol).set_fg(colour(ink));
            }
            buffer[(now, track.y)].set_char('●').set_style(look.text());
        } else {
            self.draw_sizes(area, now, buffer);
            for y in track.top()..track.bottom() {
                buffer[(now, y)].set_char('│').set_style(look.on(look.theme.background));
            }
        }
        if let Some(minute) = self.difference {
            buffer[(column_of(minute), track.y)]
                .set_char('d')
                .set_style(look.chip(look.theme.cursor));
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
        rescale(x.saturating_sub(track.x).into(), track.width.saturating_sub(1).into(), last.into())
            as Minute
    }

    fn draw_sizes(&self, area: Rect, now: u16, buffer: &mut Buffer) {
        let (look, track, run) = (self.look, track(area), self.run);
        let mean_size = |side: Side, x: u16| {
            let from = Self::minute_at(area, x, self.last);
            let to = Self::minute_at(area, x + 1, self.last).max(from + 1);
            let to = if self.hides_future { to.min(self.minute + 1) } else { to };
            if to <= from || self.hides_future && x > now {
                return 0.0;
            }
            (run.before(side, to).len() - run.before(side, from).len()) as f32 / (to - from) as f32
        };
        let sizes = PerSide::from_fn(|side| {
            (track.left()..track.right()).map(|x| mean_size(side, x)).collect::<Vec<f32>>()
        });
        // A frontier of a few cells should look small, even if there is no larger one.
        let largest =
            sizes.fire.iter().chain(&sizes.joe).fold(6.0, |largest: f32, &size| largest.max(size));
        let bars = PerSide { fire: look.theme.colour(Role::Burning(0)), ..look.theme.voices };
        // With no fire, Joe has the whole height.
        let has_fire = run.furthest(Side::Fire).is_some();
        let half = track.height / (1 + u16::from(has_fire));
        let both = [(Side::Fire, "fire", track.y + half - 1), (Side::Joe, "Joe", track.y + half)];
        let alone = [(Side::Joe, "Joe", track.bottom() - 1)];
        for &(side, label, axis) in if has_fire { &both[..] } else { &alone } {
            buffer.set_string(area.x, axis, label, look.quiet());
            let hangs = side == Side::Joe && has_fire && look.has_half_blocks();
            for (x, size) in (track.left()..).zip(&sizes[side]) {
                let eighths = (size / largest * f32::from(8 * half)).ceil() as u16;
                let ink =
                    colour(bars[side].mix(look.theme.background, if x < now { 0.0 } else { 0.72 }));
                for line in 0..half {
                    let filled = usize::from(eighths.saturating_sub(8 * line).min(8));
                    let y = match side {
                        _ if side == Side::Fire || !has_fire => axis - line,
                        _ if hangs => axis + line,
                        _ => axis + half - 1 - line,
                    };
                    if look.is_colourless() && x > now {
                        buffer[(x, y)].modifier = Modifier::DIM;
                    }
                    match filled {
                        0 => {}
                        // No character hangs from the top, so draw the gap under the bar instead.
                        _ if hangs => {
                            _ = buffer[(x, y)]
                                .set_char(EIGHTHS[8 - filled])
                                .set_fg(colour(look.theme.background))
                                .set_bg(ink)
                        }
                        _ => _ = buffer[(x, y)].set_char(EIGHTHS[filled]).set_fg(ink),
                    }
                }
            }
        }
    }
}
