//! Reading the terminal's events.

use crate::player::Event;
use crossterm::event::{self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseEventKind};
use std::io;
use std::time::Duration;

/// After so many events at once, more of a paste may still be on its way, and is waited for.
const BURST: usize = 4;
const PAUSE_IN_A_PASTE: Duration = Duration::from_millis(5);
/// With no time at all, `poll` sees no key on macOS, and on Windows gives up at a record of Shift.
const PAUSE_AFTER_A_KEY: Duration = Duration::from_millis(1);

/// Waits for an event, and returns it with all that have come at the same time.
pub fn read_burst() -> io::Result<Vec<Event>> {
    gather(event::read, event::poll)
}

fn gather(
    mut read: impl FnMut() -> io::Result<event::Event>,
    mut poll: impl FnMut(Duration) -> io::Result<bool>,
) -> io::Result<Vec<Event>> {
    let mut events = Vec::new();
    loop {
        events.extend(translate(read()?));
        let is_text = events.last().and_then(typed).is_some();
        let patience = if events.len() < BURST { PAUSE_AFTER_A_KEY } else { PAUSE_IN_A_PASTE };
        if !is_text || !poll(patience)? {
            return Ok(as_paste(&events).map_or(events, |text| vec![Event::Paste(text)]));
        }
    }
}

fn translate(event: event::Event) -> Option<Event> {
    match event {
        // Windows reports releases too.
        event::Event::Key(key) if key.kind != KeyEventKind::Release => Some(Event::Key(key)),
        event::Event::Mouse(mouse) if mouse.kind != MouseEventKind::Moved => {
            Some(Event::Mouse(mouse))
        }
        event::Event::Paste(text) => Some(Event::Paste(text)),
        event::Event::Resize(columns, rows) => Some(Event::Resize(columns, rows)),
        _ => None,
    }
}

/// The character of a text that `event` could be.
fn typed(event: &Event) -> Option<char> {
    let &Event::Key(KeyEvent { code, modifiers, .. }) = event else { return None };
    match (code, modifiers == KeyModifiers::CONTROL) {
        (KeyCode::Enter, false) => Some('\r'),
        (KeyCode::Char('j'), true) => Some('\n'),
        (KeyCode::Tab, false) => Some('\t'),
        (KeyCode::Char(c), false) => Some(c),
        _ => None,
    }
}

/// A terminal with no paste events, as on Windows, sends a paste as keys. Nobody types two lines at
/// once.
fn as_paste(events: &[Event]) -> Option<String> {
    let text: String = events.iter().map(typed).collect::<Option<_>>()?;
    let lines = text.split(['\r', '\n']).filter(|line| line.chars().count() > 1).count();
    (lines > 1).then_some(text)
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::cell::RefCell;
    use std::collections::VecDeque;

    /// The console is played as crossterm's source has it: a record of Shift is no event, and `poll`
    /// looks past one only if it has time left.
    #[test]
    fn a_grid_that_is_pasted_on_windows_is_one_paste() {
        let mut records = VecDeque::new();
        for c in "##\r#J".chars() {
            let code = if c == '\r' { KeyCode::Enter } else { KeyCode::Char(c) };
            let key = |kind| {
                Some(event::Event::Key(KeyEvent::new_with_kind(code, KeyModifiers::SHIFT, kind)))
            };
            records.extend([None, key(KeyEventKind::Press), key(KeyEventKind::Release), None]);
        }
        let records = RefCell::new(records);
        let read = || {
            Ok(std::iter::from_fn(|| records.borrow_mut().pop_front()).flatten().next().unwrap())
        };
        let poll = |patience: Duration| {
            let seen = if patience.is_zero() { 1 } else { usize::MAX };
            Ok(records.borrow().iter().take(seen).any(Option::is_some))
        };
        assert!(
            matches!(&gather(read, poll).unwrap()[..], [Event::Paste(text)] if text == "##\r#J")
        );
    }
}
