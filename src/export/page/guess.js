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
    this.paint(cell, isMarked ? "guessed" : null);
    this.moveTo(cell);
    this.onMark();
  }

  paint(cell, grade) {
    const look = data.grades[grade];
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
    const { answer, reasons, rightlyEmpty } = this.quiz;
    const marks = [...this.marks].sort((a, b) => a - b);
    const graded = {
      wrong: marks.filter(cell => !answer.includes(cell)),
      missed: answer.filter(cell => !this.marks.has(cell)),
      right: answer.filter(cell => this.marks.has(cell)),
    };
    this.cells.forEach((_, cell) => this.paint(cell, null));
    const lines = [];
    for (const [grade, cells] of Object.entries(graded)) {
      const { sign, colour } = data.grades[grade];
      for (const cell of cells) {
        this.paint(cell, grade);
        const name = element("b", colour, `${sign} ${this.position(cell)}`);
        const spoken = element("span", "unseen", `${grade}: `);
        lines.push(element("p", "", spoken, name, ` ${data.pieces[reasons[cell]]}. `));
      }
    }
    const summary = data.grades.summary.replace(/{(\w+)}/g, (_, grade) => graded[grade].length);
    const headline = element("strong", "", lines.length ? `${summary}. ` : rightlyEmpty);
    this.panel.replaceChildren(element("p", "", headline), ...lines);
    this.isGraded = true;
    this.grid.inert = true;
    if (!scores.has(screen)) scores.set(screen, [graded.right.length, lines.length]);
  }

  remove() {
    this.grid.remove();
    this.panel.remove();
  }
}
