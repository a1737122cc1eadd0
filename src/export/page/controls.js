
/** Lets buttons, keys, taps and swipes work `deck`. */
function listen(deck) {
  const main = document.querySelector("main");
  listenToButtons(deck);
  listenToKeys(deck);
  listenToTaps(deck, main);
  listenToSwipes(deck, main);
  main.querySelectorAll(".words pre > code").forEach(addCopyButton);
  onscroll = onresize = () => deck.showControls();
  onhashchange = () => deck.followAddress();
}

function listenToButtons(deck) {
  $("back").onclick = () => deck.turn(-1);
  $("next").onclick = () => deck.turn(1);
  $("more").onclick = () => scrollBy({ top: innerHeight / 2, behavior: "smooth" });
  $("play").onclick = () => deck.playOrPause();
  $("scrubber").oninput = event => deck.goTo(deck.slide.first + Number(event.target.value));
  if (!$("contents")) return;
  $("open-contents").onclick = () => $("contents").showModal();
  $("contents").onclick = event => {
    if (event.target.matches("a, dialog")) $("contents").close();
  };
}

function listenToKeys(deck) {
  const STEPS = {
    PageDown: 1, ArrowRight: 1, ArrowDown: 1, " ": 1, End: Infinity,
    PageUp: -1, ArrowLeft: -1, ArrowUp: -1, Home: -Infinity,
  };
  /** ↓ and ↑ first scroll any slide. A clicker's keys do so only on a slide of text. */
  const scrolls = (key, step) => {
    const isUpright = deck.slide.stage ? /Arrow(Up|Down)/.test(key) : !/Left|Right|Home|End/.test(key);
    return isUpright && (step > 0 ? deck.hasMore : scrollY > 1);
  };
  onkeydown = event => {
    const { key, target } = event;
    const step = key === " " && event.shiftKey ? -1 : STEPS[key];
    const isForBrowser = event.altKey || event.ctrlKey || event.metaKey || $("contents")?.open;
    const isForControl = target.matches("button") && key === " "
      || target.matches("input") && /Arrow|Home|End/.test(key)
      || target.matches("pre") && key.startsWith("Arrow");
    const extendsSelection = event.shiftKey && key !== " ";
    if (!step || isForBrowser || isForControl || extendsSelection || scrolls(key, step)) return;
    event.preventDefault();
    deck.turn(step);
  };
}

/** A press that ends a selection turns no page. Nor does one that may be meant to start one. */
function listenToTaps(deck, main) {
  const LONGEST_TAP_MS = 500;
  const isSelecting = () => !getSelection().isCollapsed;
  let isAboutText = false;
  let pressedAt = 0;
  main.onpointerdown = event => {
    isAboutText = isSelecting() || (event.pointerType === "mouse" && isOnText(event));
    pressedAt = event.timeStamp;
  };
  main.onclick = event => {
    const isControl = !event.target.isConnected || event.target.closest("a, button, pre");
    const isLong = event.timeStamp - pressedAt > LONGEST_TAP_MS;
    if (deck.guess || isControl || isAboutText || isLong || isSelecting()) return;
    deck.turn(event.clientX < innerWidth / 4 ? -1 : 1);
  };
}

function isOnText({ target, clientX: x, clientY: y }) {
  return [...target.childNodes].some(node => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const covers = box => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
    return node.nodeType === Node.TEXT_NODE && [...range.getClientRects()].some(covers);
  });
}

/** A finger that pans, or that changes the selection, turns no page. */
function listenToSwipes(deck, main) {
  const LEAST_PIXELS = 60;
  let start = null;
  let selected = "";
  main.addEventListener("touchstart", event => {
    const wide = event.target.closest("pre, .table");
    const mayPan = visualViewport.scale > 1.01 || wide?.scrollWidth > wide?.clientWidth;
    start = event.touches.length === 1 && !mayPan ? event.touches[0] : null;
    selected = String(getSelection());
  }, { passive: true });
  main.addEventListener("touchend", event => {
    if (!start || String(getSelection()) !== selected) return;
    const right = event.changedTouches[0].clientX - start.clientX;
    const down = event.changedTouches[0].clientY - start.clientY;
    if (Math.abs(right) > Math.max(LEAST_PIXELS, 2 * Math.abs(down))) deck.turn(right < 0 ? 1 : -1);
  });
}

/** Code is hard to select with a finger. Where the browser has no clipboard for us, it stays selected. */
function addCopyButton(code) {
  const copy = button("copy", "Copy", async () => {
    getSelection().selectAllChildren(code);
    await navigator.clipboard?.writeText(code.textContent).then(() => (copy.textContent = "Copied"));
  });
  code.parentElement.after(copy);
}
