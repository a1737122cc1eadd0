//! Drives the whole app with no terminal, by the same events as a user's.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind};
use firemaze::player::{App, Effect, Event, RequestId, Response, Start};
use firemaze::scene::view::{Content, Phrase};
use firemaze::scene::{Analyst, DARK, Query, sentence};
use firemaze::search::Cancel;
use firemaze::source::Source;
use firemaze::source::gallery::BuiltIn;
use firemaze::text::width;
use firemaze::widgets::Styles;
use ratatui::buffer::Buffer;
use std::sync::Arc;
use std::time::Duration;

pub struct Driver {
    pub app: App,
    pub now: Duration,
    /// What the latest event asked of the world, searches aside.
    pub effect: Option<Effect>,
    /// Searches take for ever, until [`Self::finish_search`].
    pub is_slow: bool,
    pub query: Option<(RequestId, Query)>,
    analyst: Analyst,
}

/// `input` is a built-in maze's name, or else the text of one.
pub fn start(input: &str) -> Start {
    let source = BuiltIn::named(input)
        .map_or_else(|| Source::from_text("test", input.to_owned()).unwrap(), BuiltIn::open);
    let styles = Styles { theme: DARK, true_colour: true, ascii: false, is_picture: false };
    Start { paused: true, seed: 1, ..Start::new(source, styles) }
}

pub fn lines(screen: &Buffer) -> Vec<String> {
    let line = |row: &[ratatui::buffer::Cell]| {
        let hidden = |at: usize| at > 0 && width(row[at - 1].symbol()) > 1;
        (0..row.len()).filter(|&at| !hidden(at)).map(|at| row[at].symbol()).collect()
    };
    screen.content.chunks(screen.area.width.max(1).into()).map(line).collect()
}

impl Driver {
    pub fn new(start: Start) -> Self {
        let mut player = Self::slow(start);
        player.is_slow = false;
        player.finish_search();
        player
    }

    pub fn slow(start: Start) -> Self {
        let (app, analyst) = (App::new(start, None), Analyst::default());
        let mut player =
            Self { app, now: Duration::ZERO, effect: None, is_slow: true, query: None, analyst };
        player.send(Event::Resize(80, 24));
        player
    }

    pub fn open(input: &str) -> Self {
        Self::new(start(input))
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.effect = None;
        self.deliver(event)
    }

    fn deliver(&mut self, event: Event) -> &mut Self {
        for effect in self.app.update(event) {
            match effect {
                Effect::Analyse(id, query) => self.query = Some((id, query)),
                Effect::Solve(id, snapshot, cases) => cases.into_iter().for_each(|case| {
                    let answer = sentence::in_short(&snapshot.maze(case));
                    self.deliver(Event::Response(id, Response::Solved(case, answer)));
                }),
                other => self.effect = Some(other),
            }
        }
        if self.is_slow { self } else { self.finish_search() }
    }

    pub fn finish_search(&mut self) -> &mut Self {
        self.query.take().inspect(|query| _ = self.answer(query.clone()));
        self
    }

    pub fn answer(&mut self, (id, query): (RequestId, Query)) -> &mut Self {
        let analysis = Cancel::never(|cancel| self.analyst.analyse(query, cancel, cancel));
        self.deliver(Event::Response(id, Response::Analysis(Arc::new(analysis))))
    }

    /// `keys` are names or single characters, with spaces between. `C-` is Ctrl and `S-` is Shift.
    pub fn press(&mut self, keys: &str) -> &mut Self {
        use KeyCode::{Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Tab, Up};
        for key in keys.split_whitespace() {
            let (modifiers, name) = match key.split_at_checked(2) {
                Some(("C-", name)) => (KeyModifiers::CONTROL, name),
                Some(("S-", name)) => (KeyModifiers::SHIFT, name),
                _ => (KeyModifiers::NONE, key),
            };
            let named = [Down, End, Enter, Esc, Home, Left, PageDown, PageUp, Right, Tab, Up]
                .into_iter()
                .find(|code| format!("{code:?}") == name);
            let code = named.unwrap_or_else(|| {
                KeyCode::Char(if name == "Space" { ' ' } else { name.parse().unwrap() })
            });
            self.send(Event::Key(KeyEvent::new(code, modifiers)));
        }
        self
    }

    pub fn mouse(&mut self, kind: MouseEventKind, (column, row): (u16, u16)) -> &mut Self {
        self.send(Event::Mouse(MouseEvent { kind, column, row, modifiers: KeyModifiers::NONE }))
    }

    /// With one point, a click.
    pub fn drag(&mut self, points: &[(u16, u16)]) -> &mut Self {
        self.mouse(MouseEventKind::Down(MouseButton::Left), points[0]);
        points[1..]
            .iter()
            .for_each(|&point| _ = self.mouse(MouseEventKind::Drag(MouseButton::Left), point));
        self.mouse(MouseEventKind::Up(MouseButton::Left), points[points.len() - 1])
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        self.send(Event::Tick(self.now));
        self.now += Duration::from_secs_f64(seconds);
        self.send(Event::Tick(self.now))
    }

    pub fn screen(&mut self) -> Buffer {
        self.app.draw()
    }

    pub fn text(&mut self) -> String {
        lines(&self.screen()).join("\n")
    }

    /// Where `text` first is on the screen, under the header.
    pub fn find(&mut self, text: &str) -> (u16, u16) {
        let lines = lines(&self.screen());
        let found = (0..)
            .zip(&lines)
            .skip(1)
            .find_map(|(y, line)| Some((width(&line[..line.find(text)?]) as u16, y)));
        found.unwrap_or_else(|| panic!("no {text:?} in\n{}", lines.join("\n")))
    }

    #[track_caller]
    pub fn shows(&mut self, text: &str) -> &mut Self {
        let screen = self.text();
        assert!(screen.contains(text), "no {text:?} in\n{screen}");
        self
    }

    /// The view's headline, captions and notes, each on a line, however a layout would wrap them.
    pub fn sentences(&self) -> String {
        let view = self.app.view();
        let plain =
            |phrase: &Phrase| phrase.0.iter().map(|(_, words)| &**words).collect::<String>();
        let mut all = vec![view.outline.headline.to_string()];
        for board in &view.boards {
            all.extend([&board.title, &board.answer, &board.remark, &board.tally].map(plain));
            all.push(board.trouble.clone());
        }
        all.extend(view.notes.iter().map(|note| match &note.content {
            Content::Words(phrase) | Content::Heading(phrase) => plain(phrase),
            Content::Narration(text) | Content::Reason(_, text) => text.clone(),
            Content::Verdict(verdict) => sentence::headline(verdict),
            Content::Caption(prose, _) => prose.to_string(),
        }));
        all.join("\n")
    }

    /// The view has exactly this `text`.
    #[track_caller]
    pub fn says(&mut self, text: &str) -> &mut Self {
        let sentences = self.sentences();
        assert!(sentences.contains(text), "no {text:?} in\n{sentences}");
        self
    }

    /// It is neither on the screen nor in the view, where no wrapping can hide it.
    #[track_caller]
    pub fn hides(&mut self, text: &str) -> &mut Self {
        let all = self.text() + "\n" + &self.sentences();
        assert!(!all.contains(text), "{text:?} in\n{all}");
        self
    }
}
