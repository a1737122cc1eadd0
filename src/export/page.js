const pages = document.querySelectorAll("section");
const steps = { PageDown: 1, ArrowRight: 1, ArrowDown: 1, " ": 1, End: Infinity,
  PageUp: -1, ArrowLeft: -1, ArrowUp: -1, Home: -Infinity };
let shown = 0;

function show(page) {
  pages[shown].className = "";
  shown = Math.max(0, Math.min(pages.length - 1, page));
  pages[shown].className = "shown";
  document.body.className = "paged";
  document.querySelector("nav").textContent = `${shown + 1} / ${pages.length}`;
}

function turn(step) {
  show(shown + step);
  location.replace(`#${shown + 1}`);
}

onkeydown = event => {
  if (!steps[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  turn(event.shiftKey && event.key == " " ? -1 : steps[event.key]);
};
document.querySelector("main").onclick = event => turn(event.clientX < innerWidth / 4 ? -1 : 1);
onhashchange = () => show((parseInt(location.hash.slice(1)) || 1) - 1);
onhashchange();
