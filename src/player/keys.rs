//! Keys, and tables that bind them. Dispatch, the footer, help and `docs/keys.md` all read the same
//! tables.

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key(KeyCode, KeyModifiers);

pub const ENTER: Key = key(KeyCode::Enter);
pub const ESC: Key = key(KeyCode::Esc);
pub const TAB: Key = key(KeyCode::Tab);
pub const SPACE: Key = letter(' ');

pub const fn key(code: KeyCode) -> Key {
    Key(code, KeyModifiers::NONE)
}

pub const fn letter(c: char) -> Key {
    key(KeyCode::Char(c))
}

pub const fn ctrl(c: char) -> Key {
    Key(KeyCode::Char(c), KeyModifiers::CONTROL)
}

pub const fn shift(code: KeyCode) -> Key {
    Key(code, KeyModifiers::SHIFT)
}

/// Keys that belong together, each with its meaning.
pub struct Binding<Meaning: 'static> {
    pub keys: &'static [(Key, Meaning)],
    /// A word or two for the footer. If it is empty, the footer leaves the keys out.
    pub hint: &'static str,
    pub help: &'static str,
}

pub const fn bind<M>(
    keys: &'static [(Key, M)],
    hint: &'static str,
    help: &'static str,
) -> Binding<M> {
    Binding { keys, hint, help }
}

/// What `key` means in `table`.
pub fn look_up<M: Copy>(table: &[Binding<M>], key: Key) -> Option<M> {
    table
        .iter()
        .flat_map(|binding| binding.keys)
        .find(|(bound, _)| *bound == key)
        .map(|&(_, meaning)| meaning)
}

/// A binding as people are told of it.
pub struct Listing {
    pub keys: Vec<Key>,
    /// Only the first key of each meaning.
    pub short_label: String,
    pub hint: &'static str,
    pub help: &'static str,
}

/// Any table of bindings, whatever the type of its meanings.
pub trait Keymap: Sync {
    fn has(&self, key: Key) -> bool;

    fn listings(&self) -> Vec<Listing>;
}

impl<M: Copy + PartialEq + Sync> Keymap for &[Binding<M>] {
    fn has(&self, key: Key) -> bool {
        look_up(self, key).is_some()
    }

    fn listings(&self) -> Vec<Listing> {
        let listing = |&Binding { keys, hint, help }: &Binding<M>| {
            let is_first =
                |&at: &usize| keys[..at].iter().all(|(_, meaning)| *meaning != keys[at].1);
            let firsts = (0..keys.len()).filter(is_first).map(|at| keys[at].0);
            let short: Vec<Key> = firsts.filter(|bound| bound.0 != KeyCode::BackTab).collect();
            Listing {
                keys: keys.iter().map(|&(key, _)| key).collect(),
                short_label: label(&short),
                hint,
                help,
            }
        };
        self.iter().map(listing).collect()
    }
}

impl Listing {
    pub fn label(&self) -> String {
        label(&self.keys)
    }
}

fn label(keys: &[Key]) -> String {
    match keys {
        [Key(KeyCode::Left, KeyModifiers::NONE), Key(KeyCode::Up, _), ..] => "Arrows".to_owned(),
        [Key(KeyCode::Left, KeyModifiers::SHIFT), Key(KeyCode::Up, _), ..] => {
            "Shift+arrows".to_owned()
        }
        _ => keys.iter().map(Key::to_string).collect::<Vec<_>>().join(" "),
    }
}

impl Key {
    /// For a key with no meaning, what on the keyboard is the likely reason.
    pub fn likely_slip(self) -> Option<&'static str> {
        match self.0 {
            KeyCode::Char(c) if !c.is_ascii() => {
                Some("Switch to a Latin keyboard layout: the keys are a to z.")
            }
            KeyCode::Char(c) if c.is_ascii_uppercase() => {
                Some("Is Caps Lock on? The keys are lower case.")
            }
            _ => None,
        }
    }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        // Shift is already in a character, and Windows reports AltGr as Ctrl+Alt.
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        match event.code {
            KeyCode::Char(_) if event.modifiers.contains(alt_gr) => key(event.code),
            KeyCode::Char(_) | KeyCode::BackTab => {
                Self(event.code, event.modifiers - KeyModifiers::SHIFT)
            }
            code => Self(code, event.modifiers),
        }
    }
}

impl From<Key> for KeyEvent {
    fn from(Key(code, modifiers): Key) -> Self {
        Self::new(code, modifiers)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self(KeyCode::Char(c), KeyModifiers::CONTROL) => {
                write!(f, "Ctrl+{}", c.to_ascii_uppercase())
            }
            SPACE => f.write_str("Space"),
            Self(KeyCode::Char(c), _) => write!(f, "{c}"),
            Self(KeyCode::Left, _) => f.write_str("←"),
            Self(KeyCode::Right, _) => f.write_str("→"),
            Self(KeyCode::Up, _) => f.write_str("↑"),
            Self(KeyCode::Down, _) => f.write_str("↓"),
            Self(KeyCode::BackTab, _) => f.write_str("Shift+Tab"),
            Self(code, _) => write!(f, "{code:?}"),
        }
    }
}
