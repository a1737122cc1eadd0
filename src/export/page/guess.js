// Marking cells, and comparing the marks with an answer that was worked out at export.

const $ = id => document.getElementById(id);
const data = JSON.parse($("data").textContent);

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** The cells that were right, and all that were graded, by the screen that asked. */
const scores = new Map();

/** One question, from the first mark to its grades. */
class Guess {
  /** `onMark` is called when the marks change, and `onCheck` when they are to be graded. */
  constructor(quiz, section, onMark, onCheck) {
    Object.assign(this, { quiz, onMark, onCheck, marks: new Set(), isGraded: false });
    this.cells = quiz.names.map((name, cell) => this.button(cell, data.pieces[name]));
    this.cells[0].tabIndex = 0;
    this.grid = element("div", "cells", ...this.cells);
    this.grid.setAttribute("role", "group");
    this.grid.setAttribute("aria-label", "Your answer: arrows move, Space marks, Enter checks");
    this.grid.onkeydown = event => this.press(event);
    section.querySelector(".figure").append(this.grid);

    const none = element("button", "", "No cell");
    none.onclick = () => {
      this.marks.clear();
      onCheck();
    };
    const advice = element("p", "quiet", "Tap cells of the maze to mark them.");
    this.panel = element("div", "feedback", advice, none);
    this.notes = section.querySelector(".notes");
    this.notes.after(this.panel);
  }

  position(cell) {
    return `(${Math.floor(cell / this.quiz.columns)}, ${cell % this.quiz.columns})`;
  }

  button(cell, name) {
    const button = element("button", "");
    button.tabIndex = -1;
    button.setAttribute("aria-label", `${this.position(cell)} ${name}`);
    button.setAttribute("aria-pressed", false);
    button.onclick = () => this.toggle(cell);
    return button;
  }

  toggle(cell) {
    if (this.isGraded) return;
    const isMarked = !this.marks.delete(cell);
    if (isMarked) this.marks.add(cell);
    this.cells[cell].setAttribute("aria-pressed", isMarked);
    this.paint(cell, isMarked ? data.marks.picked : null);
    this.moveTo(cell);
    this.onMark();
  }

  paint(cell, grade) {
    const look = data.marks[grade];
    this.cells[cell].className = look ? `marked ${look.colour}` : "";
    this.cells[cell].replaceChildren(look ? element("span", "", look.sign) : "");
  }

  moveTo(cell) {
    this.cells.forEach((button, own) => (button.tabIndex = own === cell ? 0 : -1));
    this.cells[cell].focus({ preventScroll: true });
  }

  press(event) {
    const { columns } = this.quiz;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (this.isGraded || (!step && event.key !== "Enter")) return;
    event.preventDefault();
    event.stopPropagation();
    this.isByKeyboard = true;
    if (!step) return this.onCheck();
    const from = this.cells.indexOf(event.target);
    const leavesRow = event.key === "ArrowLeft" ? from % columns === 0
      : event.key === "ArrowRight" && from % columns === columns - 1;
    if (!leavesRow && this.cells[from + step]) this.moveTo(from + step);
  }

  /** Shows the grades, with the reason for each. A question counts only the first time. */
  grade(screen) {
    const { picked, unpicked, right, wrong } = this.quiz;
    const grades = this.cells.flatMap((_, cell) => {
      const grade = (this.marks.has(cell) ? picked : unpicked)[cell];
      this.paint(cell, grade?.[0]);
      return grade ? [grade] : [];
    });
    const isRight = grades.every(([mark]) => mark === data.marks.right);
    const lines = grades.sort(([a], [b]) => a - b).map(([mark, reason]) => {
      const { sign, colour } = data.marks[mark];
      return element("p", "", element("b", colour, sign), ` ${data.pieces[reason]}`);
    });
    this.panel.replaceChildren(element("p", "", element("strong", "", isRight ? right : wrong)), ...lines);
    this.isGraded = true;
    this.grid.inert = true;
    if (!scores.has(screen)) scores.set(screen, [Number(isRight), 1]);
  }

  remove() {
    this.grid.remove();
    this.panel.remove();
  }
}
