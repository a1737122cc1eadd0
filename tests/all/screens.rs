//! Whole screens: snapshots with their colours, and what must hold in every mode, theme and size.

use crate::app::generated;
use crate::driver::{Driver, lines, start};
use crate::themes::contrast;
use firemaze::player::{Event, Start};
use firemaze::scene::{DARK, MONO, Rgb, THEMES};
use firemaze::text::width;
use firemaze::widgets::Styles;
use ratatui::buffer::Buffer;
use ratatui::style::Color;

/// A name, an input, and the keys that lead to a screen.
fn situations() -> Vec<(&'static str, String, &'static str)> {
    let built_in = [
        ("start", "warehouse", ""),
        ("middle", "warehouse", "] ] ] ]"),
        ("escaped", "warehouse", "End"),
        ("cut_off", "sample", "n End"),
        ("numbers", "two-doors", "t t t Right"),
        ("queue", "sample", "a Down Down Enter Right Right Right Right Right Right . . . ."),
        ("versus", "tie-is-safe", "d"),
        ("inspect", "near-exit", "i Tab Tab ]"),
        ("guess", "two-doors", "g Up Space Down Right Space Enter"),
        ("edit", "sample", "n e Up . q"),
        ("list", "sample", "o"),
        ("help", "sample", "?"),
    ];
    let large = [
        ("overview", generated("rooms", 200), "] ] ] ] ]"),
        ("zoomed", generated("rooms", 200), "] ] ] z z z"),
    ];
    built_in
        .into_iter()
        .map(|(name, input, keys)| (name, input.to_owned(), keys))
        .chain(large)
        .collect()
}

fn each_screen(styles: Styles, mut inspect: impl FnMut(&str, &mut Driver)) {
    for (name, input, keys) in situations() {
        inspect(name, Driver::new(Start { styles, ..start(&input) }).press(keys).wait(0.0));
    }
}

/// The text, then a character for each cell's style, then what those stand for.
fn with_colours(screen: &Buffer) -> String {
    let (mut styles, mut map) = (Vec::new(), String::new());
    let name =
        |at: usize| ('a'..='z').chain('A'..='Z').chain('0'..='9').chain('À'..='ɏ').nth(at).unwrap();
    for (at, cell) in screen.content.iter().enumerate() {
        let ink = if cell.symbol() == " " {
            String::new()
        } else {
            format!("{} {:?} ", cell.fg, cell.modifier)
        };
        let style = format!("{ink}on {}", cell.bg).replace("NONE ", "");
        if !styles.contains(&style) {
            styles.push(style.clone());
        }
        map.extend((at % usize::from(screen.area.width) == 0).then_some('\n'));
        map.push(name(styles.iter().position(|known| *known == style).unwrap()));
    }
    let key: Vec<String> =
        styles.iter().enumerate().map(|(at, style)| format!("{} {style}", name(at))).collect();
    format!(
        "{}\n{map}\n\n{}",
        lines(screen).iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n"),
        key.join("\n")
    )
}

#[test]
fn screens_match_their_snapshots() {
    each_screen(
        Styles { theme: DARK, true_colour: true, ascii: false, is_picture: false },
        |name, player| insta::assert_snapshot!(name, with_colours(&player.screen())),
    );
}

fn rgb(colour: Color) -> Rgb {
    const LEVELS: [u8; 6] = [0, 95, 135, 175, 215, 255];
    match colour {
        Color::Rgb(red, green, blue) => Rgb([red, green, blue]),
        Color::Indexed(grey @ 232..) => Rgb([8 + 10 * (grey - 232); 3]),
        Color::Indexed(cube) => {
            Rgb([36, 6, 1].map(|place| LEVELS[usize::from((cube - 16) / place % 6)]))
        }
        other => panic!("{other} is left to the terminal"),
    }
}

#[test]
fn every_letter_and_digit_has_a_contrast_of_4_5() {
    for theme in THEMES.iter().filter(|theme| !theme.is_mono) {
        for true_colour in [true, false] {
            each_screen(
                Styles { theme, true_colour, ascii: false, is_picture: false },
                |name, player| {
                    for cell in player.screen().content {
                        assert_eq!(matches!(cell.bg, Color::Rgb(..)), true_colour);
                        let is_legible = contrast(rgb(cell.fg), rgb(cell.bg)) >= 4.5;
                        assert!(
                            is_legible || !cell.symbol().starts_with(char::is_alphanumeric),
                            "{} {name}: {cell:?}",
                            theme.name
                        );
                    }
                },
            );
        }
    }
}

#[test]
fn mono_has_no_colour_and_tells_every_kind_of_cell_apart() {
    each_screen(
        Styles { theme: MONO, true_colour: true, ascii: false, is_picture: false },
        |name, player| {
            assert!(
                player
                    .screen()
                    .content
                    .iter()
                    .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset)),
                "{name}"
            );
            if name == "middle" {
                let grid: String = lines(&player.screen())[1..21]
                    .iter()
                    .flat_map(|line| line.chars().take(50))
                    .collect();
                assert!("#.FfJjS▲─".chars().all(|mark| grid.contains(mark)), "{grid}");
            }
        },
    );
}

#[test]
fn ascii_is_ascii_in_every_mode_and_at_every_zoom() {
    for (name, input, keys) in situations() {
        let [mut player, mut twin] = [true, false].map(|ascii| {
            let mut player = Driver::new(Start {
                styles: Styles { theme: MONO, true_colour: true, ascii, is_picture: false },
                ..start(&input)
            });
            player.press(keys);
            player
        });
        for keys in ["", "Esc z", "z", "z", "z", "z", "z"] {
            // Whatever has no stand-in becomes `?`, so there must be no more of those than without
            // `--ascii`.
            let (text, unicode) = (player.press(keys).text(), twin.press(keys).text());
            assert!(
                text.is_ascii() && text.matches('?').count() == unicode.matches('?').count(),
                "{name}\n{text}"
            );
        }
    }
}

#[test]
fn no_size_panics() {
    each_screen(start("sample").styles, |_, player| {
        for columns in [0, 1, 39, 40, 41, 55, 71, 72, 73, 200] {
            for rows in [0, 1, 11, 12, 13, 17, 18, 19, 20, 33, 34, 50] {
                let text = player.send(Event::Resize(columns, rows)).text();
                // With the queue open there may be no minute, and then there is room for the state.
                let has_header = text.contains("minute ") || text.contains("paused");
                assert_eq!(has_header, columns >= 40 && rows >= 12, "{text}");
            }
        }
    });
}

#[test]
fn wide_captions_wrap_within_the_panel() {
    let caption =
        "乔必须在大火到达之前跑到迷宫的边缘 조는 불보다 먼저 미로의 가장자리에 도달해야 한다";
    let lines = lines(&Driver::open(&format!("{caption}\n1 1\nJ")).screen());
    assert!(lines.iter().all(|line| width(line) == 80));
    let shown: String =
        lines.concat().chars().filter(|c| caption.contains(*c) && *c != ' ').collect();
    assert_eq!(shown, caption.replace(' ', ""));
}

#[test]
fn help_scrolls_and_the_footer_drops_whole_hints() {
    let mut player = Driver::open("sample");
    player
        .press("?")
        .hides("Paint wall")
        .press("PageDown PageDown")
        .shows("Paint wall")
        .press("End")
        .shows("Mouse")
        .press("Esc");
    assert_eq!(
        player.send(Event::Resize(40, 12)).text().lines().last().unwrap().trim(),
        "Space play   ? more   q quit"
    );
}
