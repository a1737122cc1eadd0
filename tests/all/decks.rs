//! Decks as teachers type them: Markdown, slides of text, and no word left out.

use crate::driver::{Driver, lines, start};
use crate::mazes::config;
use firemaze::deck::BlockKind;
use firemaze::player::{Event, Start};
use firemaze::source::Source;
use proptest::prelude::*;

pub const DECK: &str = "# Mazes *and* queues

An agenda, with `3`, `#J.G#` and `0 0` in it,
and with \"2 3\":

- first
- second

---

## Code

```python
# 2 3
def f(x):
    return [0, 0]
0 0
```

```
if x:
    # 3 4
```

---

## A question

Can he?

- yes
- no

--ask
```
2 3
J.#
#.G
```

He can, by **going round**.

---

No title here.

1 3
J.G

---

## Summary

That is all.
";

/// Every screen that PageDown leads to, as text.
pub fn screens(player: &mut Driver) -> Vec<String> {
    let mut screens = vec![player.text()];
    let ends = ["This is the end of the", "This is the only case", "This is the last case"];
    while !ends.iter().any(|end| player.text().contains(end)) {
        screens.push(player.press("PageDown").text());
        assert!(screens.len() < 600, "{}", player.text());
    }
    screens
}

#[test]
fn a_deck_is_cut_into_slides_however_it_is_saved() {
    for text in [DECK.to_owned(), DECK.replace('\n', "\r\n"), format!("\u{feff}{DECK}")] {
        let source = Source::from_text("test", text).unwrap();
        let slides = Vec::from_iter((0..source.slides()).map(|slide| source.slide(slide)));
        let titles = Vec::from_iter(slides.iter().map(|slide| (&*slide.title, slide.case)));
        let expected = [
            ("Mazes and queues", None),
            ("Code", None),
            ("A question", Some(0)),
            ("", Some(1)),
            ("Summary", None),
        ];
        assert_eq!(titles, expected);
        assert_eq!(source.document.warnings(), [""; 0]);
        assert!(slides[1].question.0.iter().all(|block| block.kind == BlockKind::Code));
        assert_eq!(slides[1].question.0[0].text(), "# 2 3\ndef f(x):\n    return [0, 0]\n0 0");
        assert_eq!(slides[2].question.to_string(), "Can he?\n- yes\n- no");
        assert_eq!(slides[2].answer.to_string(), "He can, by going round.");
        assert_eq!(slides[2].options, ["--ask"]);
    }
}

#[test]
fn all_that_is_above_the_maze_of_a_titled_slide_is_shown_at_once() {
    let slide = "Some context.\n\nThe question?\n\n--ask\n1 3\nJ.G";
    Driver::open(&format!("# A title\n\n{slide}\n---")).shows("The question?");
    for caption in [slide.to_owned(), format!("# A title\n{slide}")] {
        Driver::open(&caption).hides("The question?").press("End").shows("The question?");
    }
}

#[test]
fn front_matter_and_short_titles_are_no_trap() {
    let slides = "# A\n\nHow far?\n\nS.\n.G\n\nTwo.\n\n---\n# Q2\n\nAnd now?\n\nS..\n..G\n";
    for front in ["", "---\n", "---\ntitle: BFS\n---\n"] {
        let source = Source::from_text("test", format!("{front}{slides}")).unwrap();
        let questions =
            Vec::from_iter((0..source.document.cases()).map(|case| source.question(case)));
        assert_eq!(questions, ["How far?", "And now?"], "{front}");
    }
}

#[test]
fn a_fence_named_maze_is_a_maze_or_an_error() {
    let deck = "# One\n\nS.\n.G\n\n---\n```maze\nS 0 1\n1 0 E\n```\n";
    assert!(Source::from_text("test", deck).unwrap_err().to_string().contains(":8"));
    let told = "--symbols 'wall=+-| floor=\" \" start=S goal=G'\n\n+--+\n|SG|\n+--+\n";
    assert_eq!(Source::from_text("test", told).unwrap().document.warnings(), [""; 0]);
}

#[test]
fn a_goal_below_the_last_maze_of_a_slide_gets_a_warning() {
    for end in ["", "\n---\n\n# Two\n"] {
        let deck = format!("# Zero\n\n---\n\n# One\n\n####\n#J..\n\n--goal 1,2\n{end}");
        let warnings = Source::from_text("test", &*deck).unwrap().document.warnings();
        assert_eq!(
            warnings,
            ["line 10: --start and --goal are for the maze below them, and there is none"]
        );
    }
}

#[test]
fn a_post_with_a_rule_in_it_is_no_deck() {
    let post = "Why is this wrong?\n\n---\n\n1 3\nJ.G\n\n---\nThanks!";
    Driver::open(post).shows("case 1/1").shows("minute 0/2");
}

#[test]
fn a_deck_says_where_it_is_and_leaves_out_what_a_class_does_not_need() {
    let mut player = Driver::open(DECK);
    player.shows("slide 1/5").shows("Mazes and queues").shows("- second").hides("minute");
    player.press("Tab").shows("no maze").press("Space").shows("     return [0, 0]");
    player.press("PageDown").shows("slide 3/5").shows("A question").hides("2x3").hides("/s");
    player.hides("going round").hides("Joe  ").press("End").shows("going round");
    player.press("o").shows("slide 2").shows("No title here.").press("Down Down Enter");
    player.shows("That is all.").shows("end of the deck").press("PageUp").shows("ARRIVED in 2");
    Driver::new(Start { case: 1, ..start(DECK) }).shows("slide 4/5");
    Driver::new(Start { names_case: true, ..start(DECK) }).shows("slide 3/5");
}

#[test]
fn a_slide_follows_its_file() {
    let edited =
        |from: &str, to: &str| Event::Reloaded(Source::from_text("test", DECK.replace(from, to)));
    let mut player = Driver::open(DECK);
    player.send(edited("second", "third")).shows("- third").press("n n");
    player.send(edited("--ask", "--graph")).shows("slide 3/5").shows("adj[u]");
    player.send(edited("## Code", "New\n\n---\n## Code")).shows("slide 4/6").shows("A question");
}

#[test]
fn an_edit_to_a_maze_leaves_the_rest_of_a_deck_alone() {
    let mut player = Driver::open(DECK);
    let saved =
        player.press("n n e Right Right .").app.unsaved().unwrap().whole().unwrap().document;
    assert_eq!(saved.text(), DECK.replace("J.#", "J.."));
}

/// Markdown in which each word is another `wNx`.
#[derive(Debug, Default)]
pub struct AnyDeck {
    pub text: String,
    pub questions: Vec<String>,
    /// With the words of slides that have no maze.
    pub answers: Vec<String>,
    pub private: Vec<String>,
}

impl AnyDeck {
    pub fn shown(&self) -> impl Iterator<Item = &String> {
        self.questions.iter().chain(&self.answers)
    }

    fn words(&self, count: usize) -> Vec<String> {
        let first = self.questions.len() + self.answers.len() + self.private.len();
        Vec::from_iter((first..first + count).map(|number| format!("w{number}x")))
    }

    fn write(&mut self, (kind, count): (usize, usize), is_question: bool) {
        let words = self.words(count);
        self.text += &match kind {
            0 => format!("## The {}", words.join(" ")),
            1 => format!("- {}", words.join("\n- ")),
            2 => format!("```c\n{}\n```", words.join("\n    ")),
            3 => format!("> *{}*", words.join(" ")),
            4 => format!("1. {}", words.join("\n   - ")),
            5 => format!("<div>{}</div>", words.join("\n")),
            6 => format!("One | Two\n---|---\n{} | so", words.join(" | so\n")),
            7 => format!("So $\\text{{{}}}$ ![it](a.png)", words.join("}$ $\\text{")),
            8..12 => words.join(" "),
            12 => format!("<!-- {} -->", words.join(" ")),
            13 => format!("Look <!--\n\n{}\n\n--> here.", words.join("\n\n---\n\n")),
            14 => format!("A | B <!-- {} -->\n-|-\nc | d", words.join(" ")),
            _ => format!("<aside class=\"notes\">\n\n{}\n</aside>", words.join("\n\n")),
        };
        self.text += "\n\n";
        match kind {
            12.. => self.private.extend(words),
            _ if is_question => self.questions.extend(words),
            _ => self.answers.extend(words),
        }
    }
}

pub fn any_deck() -> impl Strategy<Value = AnyDeck> {
    let block = (0..16usize, prop_oneof![1..8usize, 1..90usize]);
    let blocks = || prop::collection::vec(block.clone(), 0..4);
    let slide = (blocks(), 0..6usize, blocks(), 0..3usize, 0..3usize);
    prop::collection::vec(slide, 1..4).prop_map(|slides| {
        let text = "# The title\n\n---\n1 2\nJG\n".to_owned();
        let mut deck = AnyDeck { text, ..AnyDeck::default() };
        for (above, form, below, noted, rule) in slides {
            deck.text += ["---\n", "\n* * *\n\n", "\n___\n"][rule];
            let options = ["", "--ask\n", "--algorithm bfs\n", "--versus dfs\n", "--predict\n"];
            let options = options.get(form);
            above.into_iter().for_each(|block| deck.write(block, options.is_some()));
            if let Some(options) = options {
                deck.text += &format!("{options}1 2\nJG\n\n");
            }
            below.into_iter().for_each(|block| deck.write(block, false));
            if noted > 0 {
                let words = deck.words(noted);
                deck.text += &format!("Note: {}\n", words.join("\n\n- "));
                deck.private.extend(words);
            }
        }
        deck
    })
}

proptest! {
    #![proptest_config(config(120))]

    #[test]
    fn every_word_of_a_deck_is_shown_but_the_teachers_own(deck in any_deck(), columns in 60..130u16, rows in 16..40u16) {
        let mut player = Driver::open(&deck.text);
        let seen = screens(player.send(Event::Resize(columns, rows))).concat();
        prop_assert_eq!(deck.shown().find(|word| !seen.contains(*word)), None);
        prop_assert_eq!(deck.private.iter().find(|word| seen.contains(*word)), None);
    }
}

#[test]
fn every_word_of_the_built_in_decks_fits_beside_its_maze_at_80x24() {
    for deck in ["lesson", "contest"] {
        let mut player = Driver::open(deck);
        for screen in screens(&mut Driver::open(deck)) {
            assert!(!player.app.cuts().has_words() && !screen.contains("screen 1 of"), "{screen}");
            player.press("PageDown");
        }
    }
}

#[test]
fn the_lesson_has_one_word_for_each_thing_and_gives_nothing_away() {
    let screens = screens(&mut Driver::open("lesson"));
    let first_with = |words: &str| screens.iter().find(|screen| screen.contains(words)).unwrap();
    for screen in &screens {
        let body = screen.rsplit_once('\n').unwrap().0.to_lowercase();
        let has = |word: &str| body.split(|c: char| !c.is_alphabetic()).any(|own| own == word);
        assert!(!["ring", "rings", "step", "steps"].into_iter().any(has), "{screen}");
    }
    assert!(first_with("distance").contains("slide 3/"));
    assert!(first_with("alk back").contains("The way itself"));
    assert!(first_with("minute").contains("The problem"));
    assert!(first_with("O(V + E)").contains("What it costs"));
}

#[test]
#[ignore = "needs Python"]
fn the_lessons_python_agrees_with_solve() {
    let lesson = start("lesson").source;
    let mut slides = (0..lesson.slides()).map(|slide| lesson.slide(slide));
    let code = slides.find(|slide| slide.title == "In Python").unwrap().question.0[0].text();
    let rest = "
import sys
words = iter(sys.stdin.read().split())
for _ in range(int(next(words))):
    rows, _ = int(next(words)), next(words)
    cells = {(r, c): x for r in range(rows) for c, x in enumerate(next(words)) if x != '#'}
    adj = {(r, c): [v for v in [(r-1, c), (r, c+1), (r+1, c), (r, c-1)] if v in cells] for r, c in cells}
    start, goal = (next(u for u in cells if cells[u] == x) for x in 'JG')
    print(bfs(adj, start)[0].get(goal, 'IMPOSSIBLE'))
";
    let run = |args: &str, input: &str| {
        crate::cli::outcome(crate::cli::firemaze(args).write_stdin(input)).1
    };
    let mazes = run("gen random --goal --fires 0 --size 9x12 --cases 200 --seed 1", "");
    let mut python = assert_cmd::Command::new("python3");
    let printed = python.args(["-c", &(code + rest)]).write_stdin(&*mazes).output().unwrap().stdout;
    assert_eq!(String::from_utf8(printed).unwrap(), run("solve", &mazes));
}

#[test]
fn the_contest_opens_with_the_problem_and_shows_the_work_that_is_done_twice() {
    let screens = screens(Driver::open("contest").send(Event::Resize(100, 30)));
    assert!(screens[0].contains("IMPOSSIBLE") && screens[1].contains("1000 rows"));
    for title in ["A search for each fire", "Right, and refused"] {
        let last = screens.iter().rfind(|screen| screen.contains(title)).unwrap();
        assert!(last.contains("1×") && last.contains("3×"), "{last}");
    }
    assert_eq!(lines(&Driver::open("contest").screen())[0].trim(), "firemaze  Fire!  slide 1/15");
}
