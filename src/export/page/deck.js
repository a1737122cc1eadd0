
// Showing one screen, and going to another.

const sections = [...document.querySelectorAll("main > section")];
if ($("end")) data.slides.push({ screens: [{ slots: [] }] });

/** Every screen of every slide, in order. The address `#1` is the first. */
const screens = [];
data.slides.forEach((slide, index) => {
  Object.assign(slide, { number: index + 1, section: sections[index], first: screens.length });
  slide.last = slide.first + slide.screens.length - 1;
  slide.slots = [...slide.section.querySelectorAll("[data-slot]")];
  slide.canPlay = slide.screens.length > 1 && !slide.screens.some(screen => screen.quiz);
  for (const screen of slide.screens) screens.push(Object.assign(screen, { slide }));
});

let shown = -1;
let guess = null;
/** The animation frame that is waited for, while a run plays. */
let playing = null;

/** Puts a screen's pieces in their slots. A new drawing fades in over the old for `seconds`. */
function fill({ slide, slots }, seconds) {
  slide.slots.forEach((slot, index) => {
    if (slot.piece === slots[index]) return;
    slot.piece = slots[index];
    const old = seconds > 0 && slot.matches(".maze") && slot.lastElementChild;
    slot.innerHTML = data.pieces[slot.piece];
    if (!old) return;
    slot.prepend(old);
    const fade = slot.lastElementChild.animate({ opacity: [0, 1] }, seconds * 1000);
    fade.onfinish = () => old.remove();
  });
}

function show(index, fadeSeconds = 0) {
  const from = screens[shown]?.slide;
  shown = Math.max(0, Math.min(screens.length - 1, index));
  const screen = screens[shown];
  const { slide } = screen;
  const keepsFocus = guess?.isByKeyboard || guess?.grid.contains(document.activeElement);
  guess?.remove();
  fill(screen, fadeSeconds);
  if (slide !== from) enter(slide);
  guess = screen.quiz ? new Guess(screen.quiz, slide.section, showControls, check) : null;
  slide.section.classList.remove("graded");
  if (keepsFocus) guess?.moveTo(0);
  showControls();
  if (playing) return;
  const notes = slide.section.querySelector(".notes");
  const spoken = slide === from ? [notes] : slide.section.querySelectorAll("h2, .question, .notes");
  announce(...spoken);
  if (slide === from && shown === slide.last) notes?.scrollIntoView({ block: "nearest" });
}

function enter(slide) {
  for (const section of sections) section.hidden = section !== slide.section;
  $("heading").textContent = slide.title || document.title;
  scrollTo(0, 0);
  if (!$("end")) return;
  const count = sections.length - 1;
  $("place").textContent = `${Math.min(slide.number, count)} of ${count}`;
  $("place").href = `#${slide.section.id}`;
  $("contents").querySelectorAll("a").forEach((link, index) => {
    link.setAttribute("aria-current", index + 1 === slide.number);
  });
  const sum = part => [...scores.values()].reduce((total, score) => total + score[part], 0);
  $("score").textContent = scores.size ? `Right at the first try: ${sum(0)} of ${sum(1)}.` : "";
}

function showControls() {
  const { slide } = screens[shown];
  const isLast = shown === screens.length - 1 && !guess;
  const canCheck = guess && !guess.isGraded && guess.marks.size > 0;
  $("next").textContent = canCheck ? "Check" : guess && !guess.isGraded ? "Skip →" : "Next →";
  // A disabled button would lose the focus.
  $("back").setAttribute("aria-disabled", shown === 0);
  $("next").setAttribute("aria-disabled", isLast);
  $("player").hidden = !slide.canPlay;
  $("play").textContent = playing ? "Pause" : shown === slide.last ? "Again" : "Play";
  $("scrubber").max = slide.last - slide.first;
  $("scrubber").value = shown - slide.first;
  $("scrubber").setAttribute("aria-valuetext", slide.section.querySelector(".moment")?.textContent);
  $("progress").style.width = `${(100 * shown) / Math.max(1, screens.length - 1)}%`;
  showMore();
}

const heightBelow = () => document.documentElement.scrollHeight - innerHeight - scrollY;

/** A slide may look complete and go on below the buttons. */
function showMore() {
  $("more").hidden = heightBelow() < 24;
}

function announce(...elements) {
  $("announcer").textContent = elements.map(own => own?.innerText ?? "").join(" ");
}

/** Turning a page adds nothing to the browser's history, so its Back button returns from a jump. */
function keepAddress() {
  history.replaceState(null, "", `#${shown + 1}`);
}

function goTo(index) {
  pause();
  show(index);
  keepAddress();
}

function turn(step) {
  if (step === 1 && guess?.isGraded) {
    // The answer's screen has been shown with the grades. It has the next question, or the verdict.
    goTo(shown + 1);
  } else if (step === 1 && guess?.marks.size > 0) {
    check();
  } else {
    goTo(step === -1 && guess?.isGraded ? shown : shown + step);
  }
}

/** Grades the marks, on the picture that answers the question. */
function check() {
  const { section } = screens[shown].slide;
  guess.grade(shown);
  section.classList.add("graded");
  guess.panel.scrollIntoView({ block: "nearest" });
  $("next").focus({ preventScroll: true });
  showControls();
  announce(guess.panel);
}

function play() {
  const { slide } = screens[shown];
  if (shown === slide.last) show(slide.first);
  const start = { time: performance.now(), at: screens[shown].at };
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const tick = time => {
    const at = start.at + ((time - start.time) / 1000) * slide.speed;
    let due = shown;
    while (due < slide.last && screens[due + 1].at <= at) due += 1;
    const seconds = (screens[due].at - screens[shown].at) / slide.speed;
    if (due > shown) show(due, isCalm || seconds < 0.1 ? 0 : Math.min(0.4, 0.8 * seconds));
    playing = requestAnimationFrame(tick);
    if (shown === slide.last) playOrPause();
  };
  playing = requestAnimationFrame(tick);
  showControls();
}

function pause() {
  cancelAnimationFrame(playing);
  playing = null;
}

function playOrPause() {
  if (!playing) return play();
  pause();
  showControls();
  announce(screens[shown].slide.section.querySelector(".notes"));
  keepAddress();
}

/** `#12` is a screen, and `#slide-3` the first screen of a slide. */
function followAddress() {
  const name = location.hash.slice(1);
  const slide = data.slides.find(own => own.section.id === name);
  pause();
  $("contents")?.close();
  show(slide ? slide.first : (parseInt(name) || 1) - 1);
  scrollTo(0, 0);
}
