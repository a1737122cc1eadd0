
/** One question, from the first pick to its grades. Each cell's grade was worked out at export. */
class Guess {
  picks = new Set();
  /** `null` until it has been checked, and then whether it was right. */
  isRight = null;

  /** `onChange` is called after a pick, a check and a new try. */
  constructor(quiz, { pieces, marks }, stage, onChange) {
    Object.assign(this, { quiz, pieces, marks, stage, onChange });
    this.cells = quiz.names.map((name, cell) => this.makeCell(cell, pieces[name]));
    this.cells[0].tabIndex = 0;
    this.grid = element("div", "cells", ...this.cells);
    this.grid.setAttribute("role", "group");
    this.grid.setAttribute("aria-label", "Your answer: arrows move, Space picks, Enter checks");
    this.grid.onkeydown = event => this.press(event);
    this.panel = element("div", "feedback");
    stage.querySelector(".figure").append(this.grid);
    stage.querySelector(".notes").after(this.panel);
    this.begin();
  }

  get isChecked() {
    return this.isRight !== null;
  }

  makeCell(cell, name) {
    const { columns } = this.quiz;
    const made = button("", "", () => this.toggle(cell));
    made.tabIndex = -1;
    made.setAttribute("aria-label", `(${Math.floor(cell / columns)}, ${cell % columns}) ${name}`);
    return made;
  }

  begin() {
    this.isRight = null;
    this.grid.inert = false;
    this.clear();
    const keys = element("span", "keys", " Or Tab to the maze: arrows move, Space picks, Enter checks.");
    const none = button("", "No cell", () => {
      this.clear();
      this.check();
    });
    this.panel.replaceChildren(element("p", "quiet", "Tap cells to pick them. Each gets a question mark.", keys), none);
  }

  clear() {
    this.picks.clear();
    this.cells.forEach((_, cell) => this.paint(cell));
  }

  toggle(cell) {
    if (!this.picks.delete(cell)) this.picks.add(cell);
    this.paint(cell, this.picks.has(cell) ? this.marks.picked : undefined);
    this.moveTo(cell);
    this.onChange();
  }

  paint(cell, mark) {
    const look = this.marks[mark];
    this.cells[cell].className = look ? `marked ${look.colour}` : "";
    this.cells[cell].replaceChildren(look ? element("span", "", look.sign) : "");
    this.cells[cell].setAttribute("aria-pressed", this.picks.has(cell));
  }

  moveTo(cell) {
    this.cells.forEach((own, index) => (own.tabIndex = index === cell ? 0 : -1));
    this.cells[cell].focus({ preventScroll: true });
  }

  press(event) {
    const { columns } = this.quiz;
    const step = { ArrowLeft: -1, ArrowRight: 1, ArrowUp: -columns, ArrowDown: columns }[event.key];
    if (!step && event.key !== "Enter") return;
    event.preventDefault();
    event.stopPropagation();
    this.isByKeyboard = true;
    const from = this.cells.indexOf(event.target);
    const isAtSide = from % columns === { ArrowLeft: 0, ArrowRight: columns - 1 }[event.key];
    if (step && !isAtSide && this.cells[from + step]) this.moveTo(from + step);
    // An empty answer has its own button, so that one Enter too many is none.
    if (!step && this.picks.size > 0) this.check();
  }

  check() {
    const grades = this.cells.flatMap((_, cell) => {
      const grade = this.quiz[this.picks.has(cell) ? "picked" : "unpicked"][cell];
      this.paint(cell, grade?.[0]);
      return grade ? [grade] : [];
    });
    this.isRight = grades.every(([mark]) => mark === this.marks.right);
    this.grid.inert = true;
    const headline = element("p", "outcome", element("strong", "", this.quiz[this.isRight ? "right" : "wrong"]));
    if (!this.isRight) headline.append(button("again", "Try again", () => this.tryAgain()));
    this.panel.replaceChildren(headline, ...grades.sort(([a], [b]) => a - b).map(own => this.explain(own)));
    this.onChange();
  }

  explain([mark, reason]) {
    const { sign, colour } = this.marks[mark];
    const line = element("p", "", element("b", `sign ${colour}`, sign), " ");
    line.insertAdjacentHTML("beforeend", this.pieces[reason]);
    return line;
  }

  tryAgain() {
    this.begin();
    this.moveTo(0);
    this.onChange();
  }

  remove() {
    this.grid.remove();
    this.panel.remove();
  }
}
