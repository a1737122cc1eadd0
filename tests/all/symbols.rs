//! The player asks what the symbols of a grid mean.

use crate::driver::{Driver, start};
use crate::mazes::drawn;
use firemaze::player::{Effect, Event, Start};
use firemaze::reader::Document;
use firemaze::reader::ReadOptions;
use firemaze::source::Origin;

fn asking(text: &str) -> Driver {
    let origin = Origin::of_text("grid.txt", text.to_owned()).unwrap();
    Driver::new(Start::of(origin, &ReadOptions::default(), start("J").styles).unwrap())
}

#[test]
fn a_few_keys_open_a_grid_and_the_options_then_say_the_same() {
    for (text, keys, rows, options) in [
        (
            "%%%%%\n%P  %\n%%%.%\n",
            "w Space s g Enter",
            "#####/#J..#/###G#",
            r#"--symbols 'wall=% floor=" " start=P goal=.'"#,
        ),
        (
            "xxxxx\nxS  x\nxxxFx\n",
            "w . s g Enter",
            "#####/#J..#/###G#",
            r#"--symbols 'wall=x floor=" " start=S goal=F'"#,
        ),
        (
            "0 0 1\n1 0 0\n",
            ". w s Down Right Right g Enter",
            "J.#/#.G",
            "--symbols 'wall=1 floor=0' --start 0,0 --goal 1,2",
        ),
        (
            "g = [[0, 0, 1],\n     [1, 0, 2]]\n",
            ". w f s Enter",
            "J.#/#.F",
            "--symbols 'wall=1 floor=0 fire=2' --start 0,0",
        ),
        (
            "3 4\n####\n#@*#\n#..#\n",
            "w . s g Enter",
            "####/#JG#/#..#",
            "--symbols 'wall=# floor=. start=@ goal=*'",
        ),
    ] {
        let mut player = asking(text);
        player.shows("stand for?").press(keys).shows("minute 0").shows(&options[..30]);
        assert_eq!(*player.app.maze(), drawn(rows));
        assert_eq!(player.app.told().unwrap(), format!("Read with {options}"));
        let again = firemaze::reader::Document::read(format!("{options}\n{text}")).unwrap();
        assert_eq!(again.maze(0), drawn(rows));
    }
}

#[test]
fn nothing_plays_until_the_user_has_said_all_that_a_maze_needs() {
    let mut player = asking("001\n100\n");
    player.shows("What does 0 stand for?").shows("0     4  ?").shows("1     2  ?");
    player.press("Enter").shows("Give each symbol its role first.");
    player.press("s").shows("Joe starts on one cell.");
    player.press("w").shows("0     4  wall").press("u").shows("0     4  ?").press(". w");
    player.shows("Where does Joe start?").press("Enter").shows("Place the start first");
    assert!(matches!(player.press("Esc").effect, Some(Effect::Quit)));
}

#[test]
fn clicks_place_the_start_and_the_goal() {
    let mut player = asking("001\n100\n");
    player.press(". w");
    let (left, top) = player.find("┏");
    let (right, bottom) = (player.find("┓").0, player.find("┗").1);
    let (width, height) = (right - left + 1, bottom - top + 1);
    player.drag(&[(left + width + 1, top + 1)]).shows("Where is the goal?");
    player.drag(&[(left + 1, top + 1)]).drag(&[(left + 2 * width + 1, top + height + 1)]);
    assert_eq!(*player.press("Enter").app.maze(), drawn(".J#/#.G"));
}

#[test]
fn a_paste_is_asked_about_and_a_wrong_alphabet_is_corrected() {
    let mut player = Driver::open("sample");
    player.send(Event::Paste("%%%\nP .\n".into())).shows("What does % stand for?");
    player.press("Esc").shows("case 1/2");
    player.send(Event::Paste("#@.\n#.*\n".into())).shows("* fire");
    player.press("s").shows("*     1  fire").press("Tab Tab g").shows("*     1  goal");
    assert_eq!(*player.press("Enter").app.maze(), drawn("#J./#.G"));
}

#[test]
fn a_later_maze_with_another_symbol_gets_a_question_of_its_own() {
    let mut player = asking("2 3\nP..\n..W\n1 1\nP\n2 2\nP~\n..\n");
    player.press(". s w Enter").shows("What does ~ stand for?").press("f Enter");
    assert_eq!(player.app.source().document.maze(2), drawn("JF/.."));
}

#[test]
fn the_question_is_drawn_in_any_window_and_for_any_grid() {
    let large = "01🔥\n".repeat(90).replace("01", &"01".repeat(150));
    for text in ["001\n100\n", &large] {
        let mut player = asking(text);
        for (columns, rows) in [(0, 0), (39, 11), (40, 12), (71, 17), (80, 24), (200, 50)] {
            player.send(Event::Resize(columns, rows));
            for key in ["z", "Down", "Tab", "x", "Right"] {
                assert_eq!(player.press(key).screen().area.width, columns);
            }
        }
        player.shows("stand for?");
    }
}

#[test]
fn a_size_that_no_answer_could_mend_is_an_error_at_once() {
    for text in ["3 2\n110\n011\n", "2 3\n0 0\n1 2\n110\n011\n"] {
        let error = Document::read(text).unwrap_err();
        assert!(error.sketch().is_none() && error.to_string().contains("size"), "{error}");
    }
}

#[test]
fn what_numpy_prints_is_a_list_of_cells() {
    for text in ["[[1. 1. 0.]\n [0. 1. 1.]]\n", "[[1 1 0]\n [0 1 1]]\n"] {
        let error = Document::read(text).unwrap_err();
        assert_eq!(error.sketch().unwrap().counts(), "1 (4), 0 (2)");
    }
}
