//! A maze as a vector drawing. A tile is one unit wide, and the centre of the first is at 0, 0.

use super::layers::{self, Layer, short, text, text_group, triangle};
use super::{Palette, Plan, graph};
use crate::maze::{Direction, Pos};
use crate::scene::view::{Picture, Stroke, exits_along, strokes};
use crate::scene::{Dot, Role, Theme, dots};
use maud::{Markup, html};

/// In a wider maze, lines between the tiles would hide too much of them.
const WIDEST_RULED: usize = 24;

/// It is hidden from screen readers, which get a description from what holds it.
pub fn drawing(picture: &Picture<'_>, plan: &Plan, palette: &mut Palette) -> Markup {
    let [top, left] = plan.corner().map(|margin| -margin - 0.5);
    let view_box =
        [left, top, plan.width(), plan.height()].map(|measure| short(measure).to_string());
    let shapes = match &picture.graph {
        Some(graph) => graph::shapes(picture, graph, palette),
        None => Drawing { picture, plan, palette, texts: Vec::new() }.shapes(),
    };
    html! { svg.drawing viewBox=(view_box.join(" ")) aria-hidden="true" { (shapes) } }
}

struct Drawing<'a> {
    picture: &'a Picture<'a>,
    plan: &'a Plan,
    palette: &'a mut Palette,
    texts: Vec<Markup>,
}

impl Drawing<'_> {
    fn shapes(mut self) -> Markup {
        let dots = self.plan.is_scaled_down().then(|| dots(&self.picture.scene, &self.plan.window));
        let tiles = self.tiles(dots.as_deref());
        let lines = self.lines(dots.as_deref());
        let patches = self.labels();
        let marks = self.marks();
        let arrows = self.exits();
        self.rulers();
        html! {
            (tiles) (self.grid()) (lines) (patches) (self.heads()) (marks) (arrows)
            (text_group(&self.texts))
        }
    }

    /// Neighbours of one colour are one stroke. A maze that is scaled down comes as `dots`.
    fn tiles(&mut self, dots: Option<&[Dot]>) -> Markup {
        let plan = self.plan;
        let colours: Vec<usize> = match dots {
            Some(dots) => {
                dots.iter().map(|&dot| self.palette.number(|theme| theme.shade(dot))).collect()
            }
            None => plan.window.dots.positions().map(|pos| self.colour_at(pos)).collect(),
        };
        let mut layer = Layer::default();
        for (row, colours) in colours.chunks(plan.window.dots.cols).enumerate() {
            let mut col = 0;
            for run in colours.chunk_by(|a, b| a == b) {
                layer.add(run[0], &format!("M{col} {row}h{}", run.len()));
                col += run.len();
            }
        }
        layer.markup("tiles", self.palette)
    }

    fn colour_at(&mut self, pos: Pos) -> usize {
        let Self { picture, plan, .. } = *self;
        let cell = picture.scene.maze.cell(pos);
        self.palette.number(|theme| picture.tile(cell, plan.detail, theme).colour())
    }

    /// On paper, cells are counted by it.
    fn grid(&self) -> Markup {
        let size = self.plan.window.dots;
        if size.rows.max(size.cols) > WIDEST_RULED && !self.palette.theme().is_mono {
            return html! {};
        }
        let across = (0..=size.rows).map(|row| format!("M0 {row}h{}", size.cols));
        let down = (0..=size.cols).map(|col| format!("M{col} 0v{}", size.rows));
        let steps: String = across.chain(down).collect();
        html! { path.grid.inked[self.palette.theme().is_mono] d=(steps) {} }
    }

    fn strokes(&self) -> Vec<Stroke> {
        strokes(self.picture, &self.plan.window, self.plan.detail)
    }

    /// Joe's tree, and any ways.
    fn lines(&mut self, dots: Option<&[Dot]>) -> Markup {
        let block = self.plan.window.block;
        let [mut branches, mut route] = [Layer::default(), Layer::default()];
        for Stroke { from, to, role, .. } in self.strokes() {
            let layer = if role == Role::Route { &mut route } else { &mut branches };
            let [from, to] = [from, to].map(|pos| (pos.col / block.cols, pos.row / block.rows));
            let steps = format!("M{} {} {} {}", from.0, from.1, to.0, to.1);
            layer.add(self.palette.number(|theme| theme.colour(role)), &steps);
        }
        if let Some(dots) = dots.filter(|_| self.picture.ways.is_empty()) {
            self.add_branch_dots(&mut route, dots);
        }
        html! { (branches.markup("lines", self.palette)) (route.markup("lines route", self.palette)) }
    }

    /// Where a tile is several cells, a dot in each quarter of it that the tree runs through.
    fn add_branch_dots(&mut self, layer: &mut Layer, dots: &[Dot]) {
        let role = self.picture.scene.dotted_tree_role();
        let colour = self.palette.number(|theme| theme.colour(role));
        for (pos, dot) in self.plan.window.dots.positions().zip(dots) {
            for quarter in dot.branch_quarters() {
                let x = pos.col as f32 + quarter.col as f32 / 2.0 - 0.25;
                let y = pos.row as f32 + quarter.row as f32 / 2.0 - 0.25;
                layer.add(colour, &layers::dot(x, y));
            }
        }
    }

    /// With the queue open, each branch points to its parent.
    fn heads(&self) -> Markup {
        if self.picture.scene.replay.is_none() || self.plan.window.dots.cols > WIDEST_RULED {
            return html! {};
        }
        let head = |Stroke { from, to, .. }: Stroke| {
            let way = (from.row as isize - to.row as isize, from.col as isize - to.col as isize);
            let x = to.col as f32 + 0.42 * way.1 as f32;
            let y = to.row as f32 + 0.42 * way.0 as f32;
            triangle(x, y, way, 0.2)
        };
        html! { path.heads d=(self.strokes().into_iter().map(head).collect::<String>()) {} }
    }

    /// Adds their texts, and returns the patches that keep the lines away from those.
    fn labels(&mut self) -> Markup {
        let Self { picture, plan, .. } = *self;
        if plan.is_scaled_down() {
            return html! {};
        }
        let [mut small, mut large] = [Layer::default(), Layer::default()];
        for pos in plan.window.dots.positions() {
            let label = label(picture, plan, pos, self.palette.theme());
            if label.is_empty() {
                continue;
            }
            let cell = picture.scene.maze.cell(pos);
            if picture.scene.is_on_tree(cell) || !picture.ways.is_empty() {
                let is_small = label.len() == 1 && plan.font_of(&label) < 0.5;
                let patches = if is_small { &mut small } else { &mut large };
                patches.add(self.colour_at(pos), &layers::dot(pos.col as f32, pos.row as f32));
            }
            let ink =
                self.palette.class(|theme| picture.tile(cell, plan.detail, theme).colour().ink());
            let font = plan.font_of(&label);
            let lines = label.split(' ').count() as f32;
            for (line, word) in label.split(' ').enumerate() {
                let y = pos.row as f32 + (line as f32 - (lines - 1.0) / 2.0) * font;
                self.texts.push(text(pos.col as f32, y, font, &ink, word));
            }
        }
        html! { (small.markup("patches small", self.palette)) (large.markup("patches", self.palette)) }
    }

    fn marks(&mut self) -> Markup {
        let mut layer = Layer::default();
        for &(pos, mark) in &self.picture.marks {
            if let Some(Pos { row, col }) = self.plan.window.dot_of(pos) {
                let colour = self.palette.number(|theme| theme.mark(mark));
                layer.add(colour, &format!("M{col} {row}m-.43-.43h.86v.86h-.86z"));
            }
        }
        layer.markup("marks", self.palette)
    }

    fn exits(&mut self) -> Markup {
        let Self { picture, plan, .. } = *self;
        let mut layer = Layer::default();
        for edge in Direction::ALL {
            let (down, right) = edge.offset();
            let out = 0.5 + 0.25 * plan.arrows;
            for exit in exits_along(&picture.scene, &plan.window, edge) {
                let x = exit.dot.col as f32 + out * right as f32;
                let y = exit.dot.row as f32 + out * down as f32;
                let pick = |theme: &Theme| theme.exit(exit.is_burnt);
                let arrow = triangle(x, y, (down, right), 0.7 * plan.arrows);
                layer.add(self.palette.number(pick), &arrow);
            }
        }
        layer.markup("arrows", self.palette)
    }

    fn rulers(&mut self) {
        let plan = self.plan;
        if !plan.has_rulers() {
            return;
        }
        let size = self.picture.scene.maze.size();
        let [y, x] = plan.corner().map(|margin| -0.5 - margin.midpoint(plan.arrows));
        for col in (0..size.cols).step_by(plan.ruler_step(size.cols - 1)) {
            let x = (col / plan.window.block.cols) as f32;
            self.texts.push(text(x, y, plan.font, "ruler", &col.to_string()));
        }
        for row in (0..size.rows).step_by(plan.ruler_step(0)) {
            let y = (row / plan.window.block.rows) as f32;
            self.texts.push(text(x, y, plan.font, "ruler", &row.to_string()));
        }
    }
}

/// What is written on the tile at `pos`, with a word for each line.
pub fn label(picture: &Picture<'_>, plan: &Plan, pos: Pos, theme: &Theme) -> String {
    let cell = picture.scene.maze.cell(pos);
    let role = picture.tile(cell, plan.detail, theme).role;
    let is_cramped = Plan::room_for("000") < plan.font;
    picture.label_in(cell, role, plan.detail, theme, if is_cramped { 2 } else { usize::MAX })
}
