//! The themes' colours as CSS, so that one drawing serves a dark screen and a light one.

use crate::scene::{Rgb, Theme};
use std::collections::HashMap;

/// Gives each colour a class, which sets CSS's `color`.
pub struct Palette {
    /// For a system that is set to dark, and for one that is set to light.
    themes: [&'static Theme; 2],
    /// The letter that its classes start with.
    prefix: char,
    colours: Vec<[Rgb; 2]>,
    numbers: HashMap<[Rgb; 2], usize>,
}

impl Palette {
    pub fn new(themes: [&'static Theme; 2], prefix: char) -> Self {
        Self { themes, prefix, colours: Vec::new(), numbers: HashMap::new() }
    }

    /// For what does not depend on the colours.
    pub fn theme(&self) -> &'static Theme {
        self.themes[0]
    }

    /// The number of the colour that `pick` takes from any theme.
    pub fn number(&mut self, pick: impl Fn(&Theme) -> Rgb) -> usize {
        let colours = self.themes.map(pick);
        *self.numbers.entry(colours).or_insert_with(|| {
            self.colours.push(colours);
            self.colours.len() - 1
        })
    }

    pub fn class_of(&self, number: usize) -> String {
        format!("{}{number}", self.prefix)
    }

    pub fn class(&mut self, pick: impl Fn(&Theme) -> Rgb) -> String {
        let number = self.number(pick);
        self.class_of(number)
    }

    /// Its classes, and on `root` the variables that the style sheets use.
    pub fn css(&self, root: &str) -> String {
        let [dark, light] = [0, 1].map(|scheme| {
            let mut css = format!("{root}{{{}}}", variables(self.themes[scheme]));
            for (number, colours) in self.colours.iter().enumerate() {
                css += &format!(".{}{{color:{}}}", self.class_of(number), colours[scheme]);
            }
            css
        });
        if dark == light {
            dark
        } else {
            format!("{dark}@media(prefers-color-scheme:light){{{light}}}")
        }
    }
}

fn variables(theme: &Theme) -> String {
    let colours = [
        ("ground", theme.background),
        ("bar", theme.bar),
        ("text", theme.text),
        ("quiet", theme.quiet),
        ("fire", theme.voices.fire),
        ("joe", theme.voices.joe),
        ("good", theme.good),
        ("bad", theme.bad),
        ("warning", theme.warning),
    ];
    let scheme = if theme.background.ink() == Rgb::WHITE { "dark" } else { "light" };
    let variables = colours.map(|(name, colour)| format!("--{name}:{colour};")).concat();
    format!("{variables}color-scheme:{scheme}")
}
