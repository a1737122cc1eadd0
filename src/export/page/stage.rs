//! A `View`, laid out as a document.

use crate::export::PlainFrame;
use crate::export::html::{Palette, Pictures, Plan, adjacency_list, drawing, words};
use crate::scene::view::{Board, Content, Detail, Mark, Note, Phrase, Program, Strip, View};
use crate::scene::{LegendRow, MONO, Rgb, Role, Theme, sentence};
use crate::search::{Side, Verdict};
use maud::{Markup, html};

/// How many times the height of readable text a phone has for a maze's tiles, down and across.
const PHONE_ROOM: [f32; 2] = [10.0, 21.0];
/// The same across for one of two mazes, and the most rows or columns that leave a tile readable.
const HALF_ROOM: f32 = 10.2;
const MOST_SIDE_BY_SIDE: usize = 8;
/// Of a longer queue, only the two ends are shown.
const MOST_ENTRIES: usize = 24;

/// What holds from a slide's first screen to its last.
pub struct Stage<'a> {
    pub plan: Plan,
    pictures: &'a Pictures,
    is_graph: bool,
    /// Even on a phone.
    is_side_by_side: bool,
    /// What Joe is trying to do, if the slide asks nothing.
    task: Option<&'static str>,
    /// With a task, that of the first screen. It stays, since a small run is soon over.
    legend: Vec<LegendRow>,
}

/// All that changes from one screen to the next.
pub struct Slots {
    /// What stands above each maze, the maze, and what stands below it.
    boards: Vec<[Markup; 3]>,
    /// The notes, the program, and what explains the picture.
    side: [Markup; 3],
}

impl Slots {
    /// As their elements stand in [`Stage::markup`].
    pub fn in_order(&self) -> impl Iterator<Item = &Markup> {
        self.boards.iter().flatten().chain(&self.side)
    }
}

impl<'a> Stage<'a> {
    /// `view` is the first screen.
    pub fn new(view: &View<'_>, pictures: &'a Pictures) -> Self {
        let picture = &view.boards[0].picture;
        let maze = picture.scene.maze;
        let is_graph = picture.graph.is_some();
        let tiles = Plan::window(maze.size()).dots;
        let is_side_by_side =
            view.boards.len() > 1 && tiles.rows.max(tiles.cols) <= MOST_SIDE_BY_SIDE;
        let least_font = if is_side_by_side {
            (tiles.cols as f32 + 0.3) / HALF_ROOM
        } else {
            (tiles.rows as f32 / PHONE_ROOM[0]).max(tiles.cols as f32 / PHONE_ROOM[1])
        };
        let has_rulers = !picture.numbers.is_empty() || view.outline.tiles.is_some();
        let mut plan =
            Plan::new(maze, if is_graph { 0.0 } else { least_font }, has_rulers && !is_graph);
        if is_side_by_side && least_font > Plan::room_for("j0 f0") {
            plan.detail = Detail::OneNumber;
        }
        let task = view.outline.headline.is_empty().then(|| sentence::task(maze));
        let stays = |row: &&LegendRow| {
            task.is_some() && matches!(row.role, Role::FireFront | Role::JoeFront | Role::Goal)
        };
        let legend = view.legend.iter().filter(stays).cloned().collect();
        Self { plan, pictures, is_graph, is_side_by_side, task, legend }
    }

    pub fn slots(
        &self,
        PlainFrame { view, clock, .. }: &PlainFrame<'_>,
        palette: &mut Palette,
    ) -> Slots {
        let boards = view.boards.iter().map(|board| self.board(board, palette)).collect();
        let repeats_task = |note: &Note<'_>| matches!(&note.content, Content::Narration(told) if Some(&**told) == self.task);
        let notes = html! {
            // Beside a queue, the sentence gives the minutes that matter.
            p.moment.quiet.unseen[!view.boards[0].queues.is_empty()] { (clock) }
            @for each in view.notes.iter().filter(|each| !repeats_task(each)) { (note(each, palette, self.pictures)) }
        };
        let program = html! { @if let Some(program) = &view.program { (pseudocode(program)) } };
        let picture = &view.boards[0].picture;
        let detail = if self.plan.is_scaled_down() { Detail::Letter } else { self.plan.detail };
        let mut rows = self.legend.clone();
        // A page has room for every row, as the theme with no colour needs them.
        let is_new = |row: &LegendRow| self.legend.iter().all(|first| first.role != row.role);
        rows.extend(view.legend_rows(detail, MONO).into_iter().filter(is_new));
        let reference = html! {
            (adjacency_list(picture))
            (legend(&view.signs(detail), &rows, !picture.has_numbers(detail), palette))
        };
        Slots { boards, side: [notes, program, reference] }
    }

    fn board(&self, board: &Board<'_>, palette: &mut Palette) -> [Markup; 3] {
        let mut picture = board.picture.clone();
        // The page has its own cursor.
        picture.marks.retain(|&(_, mark)| mark != Mark::Cursor);
        [
            html! { (words::paragraph(&board.title)) (words::paragraph(&board.answer)) },
            html! { @if board.trouble.is_empty() { (drawing(&picture, &self.plan, palette)) } },
            below(board, palette),
        ]
    }

    /// The question of slide `number`, above its first screen.
    pub fn opening(&self, number: usize, view: &View<'_>, slots: &Slots) -> Markup {
        html! {
            .question { (self.pictures.prose(view.outline.headline)) @if let Some(task) = self.task { p { (task) } } }
            p.unseen #{ "maze-" (number) } { (sentence::description(view.boards[0].picture.scene.maze)) }
            (self.markup(number, slots))
        }
    }

    /// One screen of slide `number`.
    pub fn markup(&self, number: usize, slots: &Slots) -> Markup {
        let plan = &self.plan;
        let [top, left] = plan.corner();
        let measures = format!(
            "--width:{:.2};--height:{:.2};--top:{top:.2};--left:{left:.2};--rows:{};--columns:{};--font:{:.2}",
            plan.width(),
            plan.height(),
            plan.window.dots.rows,
            plan.window.dots.cols,
            plan.font,
        );
        let name = if self.is_graph { "The maze as a graph" } else { "The maze" };
        let [notes, program, reference] = &slots.side;
        html! {
            .stage.pair[slots.boards.len() > 1].abreast[self.is_side_by_side].graph[self.is_graph] style=(measures) {
                .boards {
                    @for [above, drawing, below] in &slots.boards {
                        .board {
                            .above data-slot { (above) }
                            .figure {
                                .maze data-slot role="img" aria-label=(name)
                                    aria-describedby={ "maze-" (number) } { (drawing) }
                            }
                            .below data-slot { (below) }
                        }
                    }
                }
                .side {
                    .notes data-slot { (notes) }
                    .program data-slot { (program) }
                    .reference data-slot { (reference) }
                }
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
    // Without this selector, a phone draws a triangle as an emoji.
    let [out, end] =
        strip.ends().map(|end| end.replace('◀', "◀\u{fe0e}").replace('▶', "▶\u{fe0e}"));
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
            html! { p { (words::unbroken(sentences)) } }
        }
        Content::Verdict(verdict) => banner(verdict, palette),
        Content::Caption(prose, _) => html! { .caption { (pictures.prose(prose)) } },
    }
}

fn pseudocode(Program { title, code, running }: &Program) -> Markup {
    let (lines, side) = running.clone().unwrap_or((0..0, Side::Joe));
    html! {
        (words::paragraph(title))
        pre.listing.for-fire[side == Side::Fire] tabindex="0" {
            @for (number, line) in code.lines.iter().enumerate() {
                span.running[lines.contains(&number)].faulty[line.is_marked] { (line.text) }
            }
        }
    }
}

fn legend(
    signs: &[Phrase],
    rows: &[LegendRow],
    has_letters: bool,
    palette: &mut Palette,
) -> Markup {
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
        @if !rows.is_empty() || !signs.is_empty() {
            ul.legend {
                @for sign in signs { li { (words::phrase(sign)) } }
                @for row in rows {
                    li { (swatch(row.role)) " " (row.label) " " span.quiet { (row.count) } }
                }
            }
        }
    }
}
