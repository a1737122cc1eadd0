//! Damaged texts, through the reader, the player and the exports.

use crate::docs::{ROOT, files_in};
use crate::driver::{Driver, start};
use firemaze::export::{Job, Notes, page, sheet};
use firemaze::generate::{Random, seeded};
use firemaze::player::Start;
use firemaze::scene::DARK;
use firemaze::source::Source;
use rand::RngExt;
use rand::seq::IndexedRandom;
use std::path::Path;
use std::sync::Arc;

const PIECES: [&str; 42] = [
    "\n",
    "\n\n",
    "\r\n",
    "\n---\n",
    "\n```\n",
    "\n```maze\n",
    "\n# A\n",
    "\n--ask\n",
    "\n--graph\n",
    "\n--predict --algorithm dfs\n",
    "\n--versus per-fire --at 9\n",
    "\n--flood\n",
    "\n--start 0,1\n",
    "\n    ",
    "\n- ",
    "\n> ",
    "\n2 2\n",
    "#",
    ".",
    "J",
    "F",
    "G",
    " ",
    "\t",
    "`",
    "\"",
    "*",
    "[a](b)",
    "<!--",
    "-->",
    "\nNote: ",
    "\n<!-- end_slide -->\n",
    "\n***\n",
    "\na|b\n-|-\n",
    "<div>",
    "![a](b.png)",
    "$",
    "$\\frac{a^2}{\\left(b_",
    "\n$$\\begin{cases}a&b\\\\\\sqrt[3]c\\end{cases}$$\n",
    "迷",
    "\u{feff}",
    "\u{1b}",
];

fn damaged(text: &str, random: &mut Random) -> String {
    let mut text = text.to_owned();
    for _ in 0..random.random_range(1..6) {
        let from = text.floor_char_boundary(random.random_range(0..=text.len()));
        let length = *[0, 0, 1, 3, 40, 3000].choose(random).unwrap();
        let to = text.floor_char_boundary(from + length);
        text.replace_range(from..to, PIECES.choose(random).unwrap());
    }
    text
}

/// `FIREMAZE_TEXTS=200000` makes it a long run.
#[test]
fn no_text_panics() {
    let texts = std::env::var("FIREMAZE_TEXTS").map_or(600, |texts| texts.parse().unwrap());
    let mut files =
        ["mazes", "tests/saved"].map(|own| files_in(&Path::new(ROOT).join(own))).concat();
    files.sort();
    let mut samples = Vec::from_iter(files.iter().flat_map(std::fs::read_to_string));
    samples.extend(vec![crate::decks::DECK.to_owned(); samples.len()]);
    let mut opened = 0;
    for seed in 0..texts {
        let mut random = seeded(seed);
        let text = damaged(samples.choose(&mut random).unwrap(), &mut random);
        let name = ["test", "test.md"].choose(&mut random).unwrap();
        let use_it = || Source::from_text(name, text.clone()).map(show_and_export).is_ok();
        opened +=
            u64::from(std::panic::catch_unwind(use_it).unwrap_or_else(|_| panic!("{text:?}")));
    }
    assert!(opened > texts / 4, "{opened}");
}

fn show_and_export(source: Source) {
    let source = Arc::new(source);
    let mut player = Driver::new(Start { source: Arc::clone(&source), ..start("J") });
    for _ in 0..source.slides().min(6) {
        player.press("PageDown n").screen();
    }
    let job = Job {
        source,
        case: 0,
        start_options: Default::default(),
        theme: DARK,
        size: None,
        speed: None,
        is_bare: false,
        program: None,
    };
    page::page(&job, true, [DARK; 2], &mut Notes::default(), |_, _| {}).unwrap();
    sheet::worksheet(&job, true, &mut Notes::default()).ok();
}
