
// Buttons, keys, taps and swipes.

const STEPS = {
  PageDown: 1, ArrowRight: 1, ArrowDown: 1, " ": 1, End: Infinity,
  PageUp: -1, ArrowLeft: -1, ArrowUp: -1, Home: -Infinity,
};
/** In pixels, and in milliseconds. */
const LEAST_SWIPE = 60;
const LONGEST_TAP = 500;
const main = document.querySelector("main");
const isSelecting = () => !getSelection().isCollapsed;

$("back").onclick = () => turn(-1);
$("next").onclick = () => turn(1);
$("more").onclick = () => scrollBy({ top: innerHeight / 2, behavior: "smooth" });
$("play").onclick = playOrPause;
$("scrubber").oninput = event => {
  pause();
  show(screens[shown].slide.first + Number(event.target.value));
};
$("scrubber").onchange = keepAddress;

if ($("contents")) {
  $("open-contents").onclick = () => $("contents").showModal();
  $("contents").onclick = event => {
    if (event.target.matches("a, dialog")) $("contents").close();
  };
}

onkeydown = event => {
  const { key, target } = event;
  const step = key === " " && event.shiftKey ? -1 : STEPS[key];
  const isForBrowser = event.altKey || event.ctrlKey || event.metaKey || $("contents")?.open;
  const isForControl = target.matches("button") && key === " "
    || target.matches("input, pre") && key.startsWith("Arrow");
  const extendsSelection = event.shiftKey && key !== " ";
  if (!step || isForBrowser || isForControl || extendsSelection || scrollsText(key, step)) return;
  event.preventDefault();
  turn(step);
};

/** A long slide of text is read to its end before a key that means "down" turns the page. */
function scrollsText(key, step) {
  const isUpright = Math.abs(step) === 1 && key !== "ArrowLeft" && key !== "ArrowRight";
  return isUpright && screens[shown].slide.slots.length === 0 && (step > 0 ? heightBelow() : scrollY) > 1;
}

function isOnText({ target, clientX: x, clientY: y }) {
  return [...target.childNodes].some(node => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const covers = box => box.left <= x && x <= box.right && box.top <= y && y <= box.bottom;
    return node.nodeType === Node.TEXT_NODE && [...range.getClientRects()].some(covers);
  });
}

/** A press that ends a selection turns no page. Nor does one that may be meant to start one. */
let isAboutText = false;
let pressedAt = 0;
main.onpointerdown = event => {
  isAboutText = isSelecting() || (event.pointerType === "mouse" && isOnText(event));
  pressedAt = event.timeStamp;
};
main.onclick = event => {
  const isControl = !event.target.isConnected || event.target.closest("a, button, pre");
  const isLong = event.timeStamp - pressedAt > LONGEST_TAP;
  if (guess || isControl || isAboutText || isLong || isSelecting()) return;
  turn(event.clientX < innerWidth / 4 ? -1 : 1);
};

// Code is hard to select with a finger. Where the browser has no clipboard for us, it is selected.
for (const code of main.querySelectorAll(".words pre > code")) {
  const copy = element("button", "copy", "Copy");
  copy.onclick = async () => {
    getSelection().selectAllChildren(code);
    await navigator.clipboard?.writeText(code.textContent).then(() => (copy.textContent = "Copied"));
  };
  code.parentElement.after(copy);
}

onscroll = onresize = showMore;

let touch = null;
main.addEventListener("touchstart", event => {
  const code = event.target.closest("pre");
  const mayPan = visualViewport.scale > 1.01 || code?.scrollWidth > code?.clientWidth;
  touch = event.touches.length === 1 && !mayPan ? event.touches[0] : null;
}, { passive: true });
main.addEventListener("touchend", event => {
  if (!touch || isSelecting()) return;
  const right = event.changedTouches[0].clientX - touch.clientX;
  const down = event.changedTouches[0].clientY - touch.clientY;
  if (Math.abs(right) > Math.max(LEAST_SWIPE, 2 * Math.abs(down))) turn(right < 0 ? 1 : -1);
});

sections.forEach(section => (section.hidden = true));
document.documentElement.className = "paged";
onhashchange = followAddress;
followAddress();
const opening = screens[0].slide;
const wantsMotion = matchMedia("(prefers-reduced-motion: no-preference)").matches;
if (data.opensPlaying && opening.canPlay && !opening.isQuestion && !location.hash && wantsMotion) {
  play();
}
