//! The side panel of the modes that show one maze, minute by minute.

use super::grid::grade_highlight;
use super::sections::{Need, Sections, faulty_line, title};
use super::{minimap, tile};
use crate::maze::Tile;
use crate::scene::{LegendRow, Role, sentence};
use crate::search::{Side, Verdict};
use crate::source::draft::Brush;
use crate::text::grouped;
use crate::tui::camera::Viewport;
use crate::tui::layout::Layout;
use crate::tui::mode::{Editor, Grade, Guess, Inspector, Mode};
use crate::tui::{App, Look};
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

pub fn draw(app: &App, layout: &Layout, view: &Viewport, screen: &mut Buffer) {
    let mut area = layout.side;
    if view.is_whole && !layout.is_compact {
        // Close to the maze, so that in a wide window the two are centred together.
        area.x = area.x.min(view.rect.right() + 6);
    }
    if !view.is_whole && !layout.is_compact {
        let [text, map] = area.layout(&ratatui::layout::Layout::vertical([
            Constraint::Fill(1),
            Constraint::Length((area.height * 2 / 7).min(14)),
        ]));
        minimap::draw(app, view, map, screen);
        area = text;
    }
    let mut panel = Sections::new(app.look, area, area.height >= 12);
    match &app.mode {
        Mode::Inspect(inspector) => inspect(app, inspector, &mut panel),
        Mode::Guess(guess) => self::guess(app, guess, &mut panel),
        Mode::Edit(editor) => edit(app, editor, &mut panel),
        _ => watch(app, &mut panel),
    }
    legend(app, layout.is_compact, &mut panel);
    let text = panel.into_text();
    // It starts level with the maze, if that leaves room.
    let top = view.rect.y.min(area.bottom().saturating_sub(text.height() as u16)).max(area.y);
    text.render(Rect { y: top, height: area.bottom() - top, ..area }, screen);
}

fn watch(app: &App, panel: &mut Sections) {
    let (look, scene, algorithm) = (app.look, app.scene(), app.story().algorithm);
    let most = usize::from(panel.area.height / 2).max(1);
    if app.retold.is_some() {
        panel.add(Need::Vital, vec![title(look, algorithm)]);
        panel.attach(Need::High, panel.wrapped(&faulty_line(algorithm).unwrap_or_default(), look.ink(look.theme.bad)));
    }
    if scene.verdict().is_some() {
        panel.add(Need::Spare, panel.quoted(&app.caption.scene, look.quiet(), most));
        ending(app, panel);
        panel.add(Need::Middle, panel.quoted(&app.caption.explanation, look.quiet(), most));
    } else {
        panel.caption(app, Need::Middle, false, most);
        let mut lines = panel.wrapped(&sentence::minute(&scene), look.text());
        // The legend below keeps still while the sentences change.
        lines.resize(lines.len().max(if panel.is_airy { 3 } else { 0 }), Line::raw(" "));
        panel.add(Need::Vital, lines);
    }
}

/// The verdict and its evidence.
fn ending(app: &App, panel: &mut Sections) {
    let (look, story) = (app.look, app.story());
    panel.banner(story, if panel.is_airy { 3 } else { 1 });
    panel.text(Need::Vital, &sentence::ending(story), look.text());
    let (judge, truth) = (app.source().document.judge(), app.truth.run.outcome().minutes());
    if story.run.outcome().minutes() != truth || matches!(story.verdict, Verdict::Stopped { .. }) {
        panel.text(Need::High, &format!("The true answer is {}.", sentence::answer(truth)), look.ink(look.theme.bad));
    } else if let Some(answer) = judge.answers.restate(truth) {
        panel
            .attach(Need::High, panel.wrapped(&format!("For {}: {answer}.", judge.name.to_uppercase()), look.strong()));
    }
}

fn heading(look: Look, mode: &'static str, rest: String) -> Vec<Line<'static>> {
    vec![Line::from(vec![
        Span::styled(format!(" {mode} "), look.chip(look.theme.text)),
        Span::styled(format!(" {rest}"), look.strong()),
    ])]
}

fn inspect(app: &App, inspector: &Inspector, panel: &mut Sections) {
    let (look, maze, fate) = (app.look, &app.truth.maze, &inspector.fate);
    let kind = match (maze.tile(fate.cell), inspector.exit_rank()) {
        (Tile::Wall, _) => "A wall.".to_owned(),
        (_, Some((rank, exits))) => format!("Exit {rank} of {exits}, best first."),
        _ if maze.way_out(fate.cell).is_some() => "An exit.".to_owned(),
        _ => String::new(),
    };
    panel.add(Need::High, heading(look, "INSPECT", inspector.cursor.to_string()));
    panel.attach(Need::Middle, panel.wrapped(&kind, look.quiet()));
    for side in Side::BOTH {
        panel.text(Need::Vital, &fate.reasons[side], look.ink(look.theme.voices[side]));
    }
    let way = |role: Role, label: &'static str| [swatch(look, role), Span::raw(label)];
    panel.add(
        Need::Middle,
        vec![Line::from_iter([way(Role::FireWay, " fire's way "), way(Role::Route, " Joe's way")].concat())],
    );
    if app.scene().verdict().is_some() {
        panel.banner(&app.truth, 1);
    }
}

fn guess(app: &App, guess: &Guess, panel: &mut Sections) {
    const GRADES: [(Grade, &str); 3] = [(Grade::Right, "right"), (Grade::Wrong, "wrong"), (Grade::Missed, "missed")];
    let (look, minute, is_over) = (app.look, app.minute(), app.playback.is_at_end());
    let total: usize = guess.score.iter().sum();
    panel.add(Need::High, heading(look, "GUESS", format!("score {} of {total}", guess.score[Grade::Right as usize])));
    if is_over {
        panel.banner(&app.truth, if panel.is_airy { 3 } else { 1 });
        panel.text(Need::Middle, &sentence::ending(&app.truth), look.text());
    }
    panel.caption(app, if is_over || guess.revealed.is_none() { Need::High } else { Need::Spare }, is_over, 6);
    let Some(grades) = &guess.revealed else {
        let ask = match (is_over, app.is_at_exit()) {
            (true, _) => String::new(),
            (_, true) => "Joe is on an exit. Enter lets him step out.".to_owned(),
            _ => format!("Which cells does Joe first reach at minute {}? Mark them, then press Enter.", minute + 1),
        };
        return panel.text(Need::Vital, &ask, look.text());
    };
    let tally =
        GRADES.map(|(grade, name)| format!("{} {name}", grades.iter().filter(|&&(own, _)| own == grade).count()));
    let summary = match grades.first() {
        None => "Joe reaches no new cell.".to_owned(),
        Some((Grade::Shown, _)) => format!("At minute {minute} Joe reaches:"),
        Some(_) => tally.join(", "),
    };
    panel.text(if is_over { Need::Middle } else { Need::Vital }, &summary, look.strong());
    for &(grade, pos) in grades.iter().take(panel.area.height.into()) {
        let (highlight, reason) =
            (grade_highlight(look, grade), sentence::frontier_reason(&app.truth, app.truth.maze.cell(pos), minute));
        let mut lines = super::wrap(&format!("{pos} {reason}"), panel.area.width.saturating_sub(2)).into_iter();
        let sign = Span::styled(highlight.brackets[0].to_string(), look.chip(highlight.colour));
        let first = Line::from(vec![sign, Span::raw(format!(" {}", lines.next().unwrap_or_default()))]);
        panel.attach(
            Need::Middle,
            std::iter::once(first).chain(lines.map(|line| Line::raw(format!("  {line}")))).collect(),
        );
    }
}

fn edit(app: &App, editor: &Editor, panel: &mut Sections) {
    let look = app.look;
    panel.add(Need::High, heading(look, "EDIT", editor.cursor.to_string()));
    let (role, name) = match editor.brush {
        Brush::Tile(Tile::Floor) => (Role::Floor, "floor"),
        Brush::Tile(Tile::Fire) => (Role::FireFront, "fire"),
        Brush::Tile(_) => (Role::Wall, "wall"),
        Brush::Joe => (Role::JoeFront, "Joe"),
    };
    panel.add(
        Need::Middle,
        vec![Line::from(vec![
            Span::styled("The mouse paints ", look.quiet()),
            swatch(look, role),
            Span::raw(format!(" {name}")),
        ])],
    );
    ending(app, panel);
}

fn swatch(look: Look, role: Role) -> Span<'static> {
    let is_marked = role.stands_out() || role == Role::Exit || look.theme.is_mono;
    Span::styled(format!("{} ", if is_marked { role.mark() } else { ' ' }), tile::style(look, role))
}

fn legend(app: &App, is_compact: bool, panel: &mut Sections) {
    let (look, rows) = (app.look, app.scene().legend());
    if is_compact {
        let short = |row: &LegendRow| {
            [swatch(look, row.role), Span::styled(format!(" {}  ", grouped(row.count as u64)), look.quiet())]
        };
        return panel.add(Need::Low, vec![Line::from_iter(rows[..4].iter().flat_map(short))]);
    }
    let room = usize::from(panel.area.width.min(32)) - 3;
    let line = |row: &LegendRow| {
        let count = format!("{:>1$}", grouped(row.count as u64), room - row.label.len());
        Line::from(vec![
            swatch(look, row.role),
            Span::raw(format!(" {}", row.label)),
            Span::styled(count, look.quiet()),
        ])
    };
    panel.add(Need::Low, rows[..5].iter().map(line).collect());
    panel.attach(Need::Spare, rows[5..].iter().map(line).collect());
}
