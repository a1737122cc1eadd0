//! A `View`, laid out as a document.

use crate::export::html::{Palette, Pictures, Plan, SIDES, adjacency_list, drawing, words};
use crate::scene::view::{Board, Content, Detail, Mark, Note, Program, Strip, View};
use crate::scene::{LegendRow, Rgb, Role, Theme, sentence};
use crate::search::{Side, Verdict};
use maud::{Markup, html};

/// How many times the height of readable text a phone has for a maze's tiles, down and across.
const PHONE_ROOM: [f32; 2] = [12.0, 21.0];
/// `page.css` lets the tiles of a pair get so small that readable text is this share of one.
const FONT_IN_PAIR: f32 = 0.44;
/// Of a longer queue, only the two ends are shown.
const MOST_ENTRIES: usize = 24;

pub fn plan(view: &View<'_>) -> Plan {
    let picture = &view.boards[0].picture;
    let maze = picture.scene.maze;
    if picture.graph.is_some() {
        return Plan::new(maze, 0.0, false);
    }
    let has_rulers = !picture.numbers.is_empty() || view.outline.tiles.is_some();
    let tiles = Plan::window(maze.size()).dots;
    let mut least_font = (tiles.rows as f32 / PHONE_ROOM[0]).max(tiles.cols as f32 / PHONE_ROOM[1]);
    if view.boards.len() > 1 {
        least_font = least_font.max(FONT_IN_PAIR.min(2.5 * least_font));
    }
    Plan::new(maze, least_font, has_rulers)
}

/// All that changes from one screen to the next.
pub struct Slots {
    boards: Vec<BoardSlots>,
    notes: Markup,
    reference: Markup,
}

struct BoardSlots {
    above: Markup,
    drawing: Markup,
    below: Markup,
}

impl Slots {
    /// `moment` is such as `minute 2`.
    pub fn of(
        view: &View<'_>,
        moment: &str,
        plan: &Plan,
        palette: &mut Palette,
        pictures: &Pictures,
    ) -> Self {
        let mut boards = Vec::new();
        for board in &view.boards {
            let mut picture = board.picture.clone();
            // The page has its own cursor.
            if view.outline.cursor.is_some() {
                picture.marks.retain(|&(_, mark)| mark != Mark::Cursor);
            }
            boards.push(BoardSlots {
                above: html! { (words::paragraph(&board.title)) (words::paragraph(&board.answer)) },
                drawing: if board.trouble.is_empty() {
                    drawing(&picture, plan, palette)
                } else {
                    html! {}
                },
                below: below(board, palette),
            });
        }
        let notes = html! {
            // Beside a queue, the sentence gives the minutes that matter.
            p.moment.quiet.unseen[!view.boards[0].queues.is_empty()] { (moment) }
            @for own in &view.notes { (note(own, palette, pictures)) }
        };
        let detail = if plan.is_scaled_down() { Detail::Letter } else { plan.detail };
        let has_letters = !view.boards[0].picture.has_numbers(detail);
        let reference = html! {
            @if let Some(program) = &view.program { (pseudocode(program)) }
            (adjacency_list(&view.boards[0].picture))
            (legend(&view.legend_rows(detail, palette.theme()), has_letters, palette))
        };
        Self { boards, notes, reference }
    }

    /// As their elements stand in [`stage`].
    pub fn in_order(&self) -> impl Iterator<Item = &Markup> {
        let boards = self.boards.iter().flat_map(|own| [&own.above, &own.drawing, &own.below]);
        boards.chain([&self.notes, &self.reference])
    }
}

/// The inside of slide `number`, with `slots` filled in.
pub fn stage(
    number: usize,
    view: &View<'_>,
    plan: &Plan,
    slots: &Slots,
    pictures: &Pictures,
) -> Markup {
    let picture = &view.boards[0].picture;
    let [top, left] = plan.corner();
    let measures = format!(
        "--width:{:.2};--height:{:.2};--top:{top:.2};--left:{left:.2};--rows:{};--columns:{}",
        plan.width(),
        plan.height(),
        plan.window.dots.rows,
        plan.window.dots.cols
    );
    let name = if picture.graph.is_some() { "The maze as a graph" } else { "The maze" };
    let description = format!("maze-{number}");
    html! {
        .question { (pictures.prose(view.outline.headline)) }
        p.unseen #(description) { (sentence::description(picture.scene.maze)) }
        .stage.pair[view.boards.len() > 1].graph[picture.graph.is_some()] style=(measures) {
            .boards {
                @for (board, side) in slots.boards.iter().zip(SIDES) {
                    .board {
                        // On a phone, one may stand below the other.
                        @if view.boards.len() > 1 { p.which.quiet { (side) } }
                        .above data-slot { (board.above) }
                        .figure {
                            .maze data-slot role="img" aria-label=(name)
                                aria-describedby=(description) { (board.drawing) }
                        }
                        .below data-slot { (board.below) }
                    }
                }
            }
            .side {
                .notes data-slot { (slots.notes) }
                .reference data-slot { (slots.reference) }
            }
        }
    }
}

fn below(board: &Board<'_>, palette: &mut Palette) -> Markup {
    html! {
        @if !board.trouble.is_empty() { pre.trouble { (board.trouble) } }
        @match board.verdict {
            Some(verdict) => (banner(verdict, palette)),
            None => (words::paragraph(&board.remark)),
        }
        @for strip in &board.queues { (queue(strip, palette)) }
        (words::paragraph(&board.tally))
    }
}

/// `words` on a patch of the colour that `pick` takes.
fn chip(class: &str, words: Markup, palette: &mut Palette, pick: impl Fn(&Theme) -> Rgb) -> Markup {
    let ground = palette.class(&pick);
    let ink = palette.class(|theme| pick(theme).ink());
    html! { span class={ "chip " (class) " " (ground) } { span class=(ink) { (words) } } }
}

fn banner(verdict: &Verdict, palette: &mut Palette) -> Markup {
    let words = html! { (sentence::headline(verdict)) };
    html! { p { (chip("verdict", words, palette, |theme| theme.banner(verdict))) } }
}

fn queue(strip: &Strip<'_>, palette: &mut Palette) -> Markup {
    let hidden = strip.entries.len().saturating_sub(MOST_ENTRIES);
    let (oldest, rest) = strip.entries.split_at((MOST_ENTRIES / 2).min(strip.entries.len()));
    let [oldest, newest] = [oldest, &rest[hidden..]].map(|entries| {
        html! {
            @for &entry in entries {
                @let words = html! { b { (strip.minute_label(entry)) } " " (strip.cell_label(entry)) };
                (chip("entry", words, palette, |theme| strip.colour(entry, theme))) " "
            }
        }
    });
    let [out, end] = strip.ends();
    html! {
        p.queue {
            span.quiet { (strip.name) " " (out) }
            (oldest)
            @if hidden > 0 { span.quiet { "+" (hidden) " " } }
            (newest)
            span.quiet { @if strip.entries.is_empty() { "(empty) " } (end) }
        }
    }
}

fn note(note: &Note<'_>, palette: &mut Palette, pictures: &Pictures) -> Markup {
    match &note.content {
        Content::Words(phrase) | Content::Heading(phrase) => words::paragraph(phrase),
        Content::Narration(sentences) | Content::Reason(_, sentences) => {
            html! { p { (sentences) } }
        }
        Content::Verdict(verdict) => banner(verdict, palette),
        Content::Caption(prose, _) => html! { .caption { (pictures.prose(prose)) } },
    }
}

fn pseudocode(Program { title, code, running }: &Program) -> Markup {
    let (lines, side) = running.clone().unwrap_or((0..0, Side::Joe));
    html! {
        .program {
            (words::paragraph(title))
            pre.listing.for-fire[side == Side::Fire] {
                @for (number, line) in code.lines.iter().enumerate() {
                    span.running[lines.contains(&number)].faulty[line.is_marked] { (line.text) }
                }
            }
        }
    }
}

fn legend(rows: &[LegendRow], has_letters: bool, palette: &mut Palette) -> Markup {
    let mut swatch = |role: Role| match role {
        Role::Branch(_) | Role::Route | Role::FireWay => {
            chip("swatch line", html! {}, palette, |theme| theme.colour(role))
        }
        _ => {
            let letter = role.letter().filter(|_| has_letters || role == Role::Goal);
            let letter = html! { @if let Some(letter) = letter { (letter) } };
            chip("swatch", letter, palette, |theme| theme.colour(role))
        }
    };
    html! {
        @if !rows.is_empty() {
            ul.legend {
                @for row in rows {
                    li { (swatch(row.role)) " " (row.label) " " span.quiet { (row.count) } }
                }
            }
        }
    }
}
