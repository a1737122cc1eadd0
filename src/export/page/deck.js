
/** Shows one screen, and goes to another. */
class Deck {
  /** A second press so soon after Check, in milliseconds, is part of a double tap. */
  static DOUBLE_TAP = 600;
  /** Safari refuses the 101st change of the address in 10 seconds. */
  static MOST_ADDRESSES = 90;

  /** Every screen of every slide, in order. The address `#1` is the first. */
  screens = [];
  shown = -1;
  guess = null;
  /** By screen, whether its question was right at the first try. */
  scores = new Map();
  /** The animation frame that is waited for, while a run plays. */
  playing = null;
  addressTimes = [];

  constructor(data) {
    this.data = data;
    if ($("end")) data.slides.push({ screens: [{ slots: [] }] });
    const sections = document.querySelectorAll("main > section");
    data.slides.forEach((slide, index) => {
      Object.assign(slide, { number: index + 1, section: sections[index], first: this.screens.length });
      slide.last = slide.first + slide.screens.length - 1;
      slide.stage = slide.section.querySelector(".stage");
      slide.slots = [...(slide.stage?.querySelectorAll("[data-slot]") ?? [])];
      slide.canPlay = slide.screens.length > 1 && !slide.screens.some(screen => screen.quiz);
      slide.section.hidden = true;
      for (const screen of slide.screens) this.screens.push(Object.assign(screen, { slide }));
    });
    document.documentElement.className = "paged";
    this.followAddress();
    const { canPlay, isQuestion } = this.slide;
    if (data.opensPlaying && canPlay && !isQuestion && !location.hash && !this.isCalm) this.play();
  }

  get slide() {
    return this.screens[this.shown]?.slide;
  }

  get isCalm() {
    return matchMedia("(prefers-reduced-motion: reduce)").matches;
  }

  /** A slide may look complete and go on below the buttons. */
  get hasMore() {
    return document.documentElement.scrollHeight - innerHeight - scrollY >= 24;
  }

  show(index, fadeSeconds = 0) {
    const from = this.slide;
    const isByKeyboard = this.guess?.isByKeyboard;
    this.shown = Math.max(0, Math.min(this.screens.length - 1, index));
    const { slide, slots, quiz } = this.screens[this.shown];
    this.guess?.remove();
    slide.slots.forEach((slot, at) => this.fill(slot, slots[at], fadeSeconds));
    if (slide !== from) this.enter(from);
    this.guess = quiz ? new Guess(quiz, this.data, slide.stage, () => this.onGuess()) : null;
    if (isByKeyboard && this.guess) Object.assign(this.guess, { isByKeyboard }).moveTo(0);
    this.showLitLines(slide !== from);
    this.showControls();
    if (this.playing) return;
    const spoken = slide === from ? ".notes" : "h2, .question, .notes";
    this.announce(...slide.section.querySelectorAll(`:is(${spoken}):not(details *)`));
    if (slide === from) this.reveal(slide.stage?.querySelector(".notes"));
  }

  /** A new drawing fades in over the old for `seconds`. */
  fill(slot, piece, seconds) {
    if (slot.piece === piece) return;
    slot.piece = piece;
    const old = seconds > 0 && slot.matches(".maze") && slot.lastElementChild;
    slot.innerHTML = this.data.pieces[piece];
    if (!old) return;
    slot.prepend(old);
    const fade = slot.lastElementChild.animate({ opacity: [0, 1] }, seconds * 1000);
    fade.onfinish = () => old.remove();
  }

  enter(from) {
    const { section, title, number } = this.slide;
    if (from) from.section.hidden = true;
    section.hidden = false;
    $("heading").textContent = title || document.title;
    getSelection().removeAllRanges();
    scrollTo(0, 0);
    if (!$("end")) return;
    const count = this.data.slides.length - 1;
    $("place").textContent = `${Math.min(number, count)} of ${count}`;
    $("contents").querySelectorAll("a").forEach((link, index) => {
      link.setAttribute("aria-current", index + 1 === number);
    });
    const right = [...this.scores.values()].filter(Boolean).length;
    $("score").textContent = this.scores.size ? `Right at the first try: ${right} of ${this.scores.size}.` : "";
  }

  showControls() {
    const { slide, shown, guess } = this;
    const isOpen = guess && !guess.isChecked;
    $("next").textContent = !isOpen ? "Next →" : guess.picks.size > 0 ? "Check" : "Skip →";
    // A disabled button would lose the focus.
    $("back").setAttribute("aria-disabled", shown === 0);
    $("next").setAttribute("aria-disabled", shown === this.screens.length - 1 && !guess);
    $("player").hidden = !slide.canPlay;
    $("play").textContent = this.playing ? "Pause" : shown === slide.last ? "Again" : "Play";
    $("scrubber").max = slide.last - slide.first;
    $("scrubber").value = shown - slide.first;
    $("scrubber").setAttribute("aria-valuetext", slide.stage?.querySelector(".moment").textContent ?? "");
    $("progress").style.width = `${(100 * shown) / Math.max(1, this.screens.length - 1)}%`;
    $("more").hidden = !this.hasMore;
  }

  /** On a phone, the program is a window of as many whole lines as the slide's first screen has room for. */
  showLitLines(isNewSlide) {
    const { stage } = this.slide;
    const listing = stage?.querySelector(".program .listing");
    if (!listing) return;
    const line = parseFloat(getComputedStyle(listing).lineHeight);
    if (isNewSlide) {
      stage.style.removeProperty("--lines");
      const end = (this.guess?.panel ?? stage.querySelector(".notes")).getBoundingClientRect().bottom;
      const spare = document.querySelector("footer").getBoundingClientRect().top - end;
      stage.style.setProperty("--lines", 3 + Math.max(0, Math.floor(spare / line)));
    }
    const lit = listing.querySelectorAll(".running");
    const above = Math.floor((Math.round(listing.clientHeight / line) - lit.length) / 2);
    if (lit.length > 0) listing.scrollTop = lit[0].offsetTop - above * line;
  }

  /** Scrolls down to the end of `words`, but never past the top of the maze. */
  reveal(words) {
    if (!words) return;
    const box = own => own.getBoundingClientRect();
    const hidden = box(words).bottom - box(document.querySelector("footer")).top;
    const spare = box(this.slide.stage).top - Math.max(0, box(document.querySelector("header")).bottom);
    if (hidden > 0) scrollBy(0, Math.max(0, Math.min(hidden, spare)));
  }

  announce(...elements) {
    $("announcer").textContent = elements.map(own => own?.innerText ?? "").join(" ");
  }

  onGuess() {
    const { guess } = this;
    this.showControls();
    if (!guess.isChecked) return;
    if (!this.scores.has(this.shown)) this.scores.set(this.shown, guess.isRight);
    this.checkedAt = performance.now();
    this.reveal(guess.panel);
    (guess.panel.querySelector("button") ?? $("next")).focus({ preventScroll: true });
    this.announce(guess.panel);
  }

  goTo(index) {
    this.pause();
    this.show(index);
    this.keepAddress();
  }

  turn(step) {
    const { guess } = this;
    if (step === 1 && guess?.isChecked && performance.now() - this.checkedAt < Deck.DOUBLE_TAP) return;
    if (step === 1 && guess?.picks.size > 0 && !guess.isChecked) return guess.check();
    this.goTo(step === -1 && guess?.isChecked ? this.shown : this.shown + step);
  }

  play() {
    const { slide, screens } = this;
    if (this.shown === slide.last) this.show(slide.first);
    const start = { time: performance.now(), at: screens[this.shown].at };
    const tick = time => {
      const at = start.at + ((time - start.time) / 1000) * slide.speed;
      let due = this.shown;
      while (due < slide.last && screens[due + 1].at <= at) due += 1;
      const seconds = (screens[due].at - screens[this.shown].at) / slide.speed;
      if (due > this.shown) this.show(due, this.isCalm || seconds < 0.1 ? 0 : Math.min(0.4, 0.8 * seconds));
      this.playing = requestAnimationFrame(tick);
      if (this.shown === slide.last) this.playOrPause();
    };
    this.playing = requestAnimationFrame(tick);
    this.showControls();
  }

  pause() {
    cancelAnimationFrame(this.playing);
    this.playing = null;
  }

  playOrPause() {
    if (this.playing) this.goTo(this.shown);
    else this.play();
  }

  /** Turning a page adds nothing to the browser's history, so its Back button returns from a jump. */
  keepAddress() {
    const now = performance.now();
    clearTimeout(this.addressTimer);
    this.addressTimes = this.addressTimes.filter(time => now - time < 10_000);
    if (this.addressTimes.length < Deck.MOST_ADDRESSES) {
      this.addressTimes.push(now);
      history.replaceState(null, "", `#${this.shown + 1}`);
    } else {
      this.addressTimer = setTimeout(() => this.keepAddress(), 500);
    }
  }

  /** `#12` is a screen, and `#slide-3` the first screen of a slide. */
  followAddress() {
    const name = location.hash.slice(1);
    const slide = this.data.slides.find(own => own.section.id === name);
    this.pause();
    $("contents")?.close();
    this.show(slide ? slide.first : (parseInt(name) || 1) - 1);
    scrollTo(0, 0);
  }
}
