//! What the web page and the paper hold. `tests/browser` runs and prints them.

use crate::cli::{firemaze, outcome};
use crate::decks::{any_deck, screens};
use crate::driver::Driver;
use crate::export::{export, warnings};
use crate::mazes::config;
use firemaze::scene::view::Parts;
use proptest::prelude::*;
use serde_json::Value;

fn html(args: &str, input: &str) -> String {
    String::from_utf8(export(args, input, "out.html")).unwrap()
}

/// Each screen as the HTML of its slots.
fn screens_of(page: &str) -> Vec<String> {
    let (_, data) = page.split_once(r#"type="application/json">"#).unwrap();
    let data: Value = serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap();
    let list = |value: &Value| value.as_array().unwrap().clone();
    let piece =
        |slot: Value| data["pieces"][slot.as_u64().unwrap() as usize].as_str().unwrap().to_owned();
    let all = list(&data["slides"]).into_iter().flat_map(|slide| list(&slide["screens"]));
    all.map(|screen| list(&screen["slots"]).into_iter().map(piece).collect()).collect()
}

fn text_of(html: &str) -> String {
    let text: String =
        html.split('<').map(|part| part.split_once('>').map_or(part, |(_, text)| text)).collect();
    text.replace("&lt;", "<").replace("&gt;", ">").replace("&quot;", "\"")
}

#[test]
fn a_page_has_the_screens_that_page_down_goes_through() {
    for deck in ["lesson", "contest"] {
        let page = html(deck, "");
        let on_page = screens_of(&page);
        assert_eq!(on_page.len(), screens(&mut Driver::open(deck)).len());
        let mut player = Driver::open(deck);
        for screen in on_page.iter().map(|screen| text_of(screen)) {
            let view = player.app.view();
            if !matches!(view.outline.parts, Parts::Text { .. }) {
                assert!(screen.contains(&player.app.clock(&view)), "{screen}");
                // The headline stands above the slots, and the page has its own keys.
                let said = player.sentences().replacen(&view.outline.headline.to_string(), "", 1);
                for line in said.lines() {
                    let line = line
                        .trim()
                        .trim_end_matches("Pick, then press Enter.")
                        .trim_end_matches("Enter goes on.");
                    assert!(screen.contains(line.trim()), "no {line:?} in {screen}");
                }
            }
            player.press("PageDown");
        }
        assert!(page.len() < 1_000_000 && !page.contains("src=") && !page.contains("http"));
    }
}

#[test]
fn a_page_of_a_long_run_has_evenly_spaced_minutes_and_says_so() {
    let snake = outcome(&mut firemaze("gen snake --fires 0 --size 29x29 --seed 1")).1;
    let last: usize = outcome(firemaze("solve").write_stdin(&*snake)).1.trim().parse().unwrap();
    let page = html("", &snake);
    let screens = screens_of(&page);
    assert!(screens.len() == 300 && page.contains("300 evenly spaced"));
    for (step, screen) in screens.iter().enumerate() {
        assert!(screen.contains(&format!("minute {}/{last}", step * last / 299)));
    }
}

#[test]
fn many_mazes_make_a_page_of_bounded_size_and_small_ones_keep_their_guesses() {
    let mazes = |size: &str| {
        outcome(&mut firemaze(&format!("gen maze --cases 30 --seed 1 --size {size}"))).1
    };
    assert!(html("--algorithm bfs", &mazes("41x41")).len() < 20_000_000);
    assert!(!html("--predict --algorithm bfs", &mazes("7x7")).contains("No guess"));
}

#[test]
fn a_worksheet_is_the_same_whatever_the_answer_and_a_key_has_that() {
    let deck = |answer: &str, rival: &str| {
        format!(
            "# T\n\nWhich?\n\n--ask --versus {rival}\n3 5\n#####\n#J.F#\n##.##\n\n{answer}\n\n---\nSo {answer}"
        )
    };
    let [one, other] = [deck("Left.", "dfs"), deck("Right.", "dfs")];
    let sheet = html("--worksheet", &one);
    assert_eq!(sheet, html("--worksheet", &other));
    assert!(sheet.contains("Name:") && !sheet.contains("IMPOSSIBLE") && !sheet.contains("<script"));
    assert!(warnings("--worksheet -o a.html", &one).contains("only --key has"));
    let asks_below = "# T\n\n--ask\n1 2\nJ.\n\nHow far?\n\n---\nThe end";
    assert!(
        warnings("--worksheet -o a.html", asks_below).contains("case 1: no paragraph stands above")
    );

    let mistaken = deck("Left.", "tie-is-safe");
    let key = html("--key", &mistaken);
    let (left, right) = key.split_once("tie-is-safe").unwrap();
    assert!(
        left.contains("Left.") && left.contains("IMPOSSIBLE: cut off") && !key.contains("Name:")
    );
    assert!(right.contains("ESCAPED in 3") && right.contains("So Left."));
    let alone = html("--key", &mistaken.replace("--versus", "--algorithm"));
    assert!(alone.contains("The true answer is IMPOSSIBLE") && alone.contains("ESCAPED in 3"));
    assert!(!html("--key --algorithm dfs --flood", "1 2\nJ.").contains("true answer"));
}

#[test]
fn a_worksheet_leaves_out_what_needs_the_screen_and_its_key_has_the_same_numbers() {
    let [sheet, key] = ["lesson --worksheet", "lesson --key"].map(|args| html(args, ""));
    assert!(!sheet.contains("When to mark") && key.contains("When to mark"));
    let numbered = r#"<h2>6</h2><h3 dir="auto">The way itself"#;
    assert!(sheet.contains(numbered) && key.contains(numbered));
    assert!(warnings("lesson --worksheet -o a.html", "").contains("case 6: left out"));
}

#[test]
fn a_key_lists_the_order_of_a_queue_and_of_a_depth_first_search() {
    let key = html("--key", "--flood --versus dfs\n2 2\nJ.\n..")
        .replace(r#"<span class="cell">"#, "")
        .replace("</span>", "");
    assert!(key.contains("leave the queue in this order: (0, 0), (0, 1), (1, 0), (1, 1)."));
    assert!(key.contains("are visited in this order: (0, 0), (0, 1), (1, 1), (1, 0)."));
}

#[test]
fn a_maze_that_no_sheet_holds_is_never_printed_in_part() {
    let maze = crate::app::generated("maze", 61);
    assert!(warnings("-o a.html", &maze).contains("too large to print"));
    let folder = tempfile::tempdir().unwrap();
    let mut command = firemaze("export --worksheet -o a.html");
    let (status, _, stderr) = outcome(command.current_dir(&folder).write_stdin(maze));
    assert!(status == 2 && stderr.contains("too large to print"));
}

#[test]
fn a_worksheet_is_refused_where_an_answer_could_pass_for_a_question() {
    let folder = tempfile::tempdir().unwrap();
    let slides = "How far?\n\nS.G\n\nTwo.\n\n---\nAnd now?\n\nS..G\n\nThree.\n";
    let unparted = slides.replace("---", "");
    for text in
        [slides.to_owned(), format!("--ask\n{unparted}"), format!("# T\n---\n{unparted}"), unparted]
    {
        let mut command = firemaze("export --worksheet -o a.html");
        let (status, _, stderr) = outcome(command.current_dir(&folder).write_stdin(&*text));
        assert!(status == 2 && stderr.contains("put a line ---"), "{text}");
        assert!(warnings("-o a.html", &text).contains("put a line ---"), "{text}");
    }
    let sheet = html("--worksheet", &format!("# Homework\n\n{slides}"));
    assert!(sheet.contains("S is drawn as J") && !sheet.contains("Two."));
    let sheet = html("--worksheet", "# Which is third?\n\n1 3\nJ.G\n\n---\nQ1?\n2 3\nJ..\n..G\n");
    assert!(sheet.contains(">Which is third?<") && !sheet.contains("Can Joe make it"));
    assert!(sheet.contains(">Q1?<"));
}

#[test]
fn a_caption_changes_no_maze() {
    let generate =
        |caption: &[&str]| outcome(firemaze("gen maze --cases 3 --seed 1").args(caption));
    let (_, captioned, _) = generate(&["--caption", "How far is it?"]);
    assert_eq!(captioned.matches("How far is it?").count(), 3);
    firemaze("export -o -").write_stdin(captioned).assert().stdout(generate(&[]).1).stderr("");
    for caption in ["3", "#J.#", ""] {
        let (status, stdout, _) = generate(&["--caption", caption]);
        assert_eq!((status, &*stdout), (2, ""), "{caption}");
    }
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn the_page_and_the_key_have_every_word_of_a_deck_but_the_teachers_own(deck in any_deck()) {
        let page = html("", &deck.text);
        let on_screen = page.split_once(r#"class="paper""#).unwrap().0.to_owned() + &screens_of(&page).concat();
        let key = html("--key", &deck.text);
        let is_in_both = |word: &&String| on_screen.contains(*word) && key.contains(*word);
        prop_assert_eq!(deck.shown().find(|word| !is_in_both(word)), None);
        prop_assert_eq!(deck.private.iter().find(|word| page.contains(*word) || key.contains(*word)), None);
    }

    #[test]
    fn a_worksheet_has_every_word_of_the_questions_and_no_other(deck in any_deck()) {
        let sheet = html("--worksheet", &deck.text);
        prop_assert_eq!(deck.questions.iter().find(|word| !sheet.contains(*word)), None);
        let mut others = deck.answers.iter().chain(&deck.private);
        prop_assert_eq!(others.find(|word| sheet.contains(*word)), None);
    }

    /// Each maze has a question above it, and perhaps an answer below, with no break between them.
    #[test]
    fn a_worksheet_with_no_slide_breaks_is_right_or_refused(
        mazes in prop::collection::vec((1..3usize, 0..3usize, any::<[bool; 3]>()), 1..4),
        name in "hw\\.(md|txt)",
    ) {
        let mut text = String::new();
        for (number, &(asked, answered, gaps)) in mazes.iter().enumerate() {
            let [inside, above, below] = gaps.map(|is_blank| if is_blank { "\n\n" } else { "\n" });
            let lines = |kind: &str, count: usize| {
                Vec::from_iter((0..count).map(|line| format!("It is {kind}{number}{line}."))).join(inside)
            };
            text += &format!("{}{above}J.#\n..G{below}{}\n\n", lines("asked", asked), lines("told", answered));
        }
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join(&name), &text).unwrap();
        let (status, _, stderr) = outcome(firemaze(&format!("export {name} --worksheet -o a.html")).current_dir(&folder));
        if let Ok(sheet) = std::fs::read_to_string(folder.path().join("a.html")) {
            prop_assert!(!sheet.contains("is told"), "{}", text);
            prop_assert_eq!(sheet.matches("is asked").count(), text.matches("is asked").count(), "{}", text);
        } else {
            prop_assert!(status == 2 && stderr.contains(": line ") && stderr.contains("help: "), "{}", stderr);
            let is_plain = mazes.iter().all(|&(asked, answered, _)| (asked, answered) == (1, 0));
            prop_assert!(!is_plain, "{}", text);
        }
    }

    #[test]
    fn a_generated_caption_is_on_every_sheet(caption in "[A-Z][a-z]{3,9}(([ ,:.?]|\n|\n\n|\n- )[a-z]{4,9}){2,9}[.?]") {
        let (_, mazes, _) = outcome(firemaze("gen maze --size 5x5 --cases 3 --seed 1 --caption").arg(&caption));
        let sheet = html("--worksheet", &mazes);
        for word in caption.split(|c: char| !c.is_alphabetic()) {
            prop_assert!(sheet.matches(word).count() >= 3, "{}", word);
        }
    }
}
