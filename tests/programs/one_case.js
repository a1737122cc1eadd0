// A correct solution for a judge with one case to an input, for testing `firemaze check`.
const [, cols, ...rows] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/);
const width = Number(cols) + 1;
const board = [...(" ".repeat(width) + rows.join(" ") + " ".repeat(width + 1))];
const steps = [-width, 1, width, -1];

function spread(frontier) {
  const found = [];
  for (const cell of frontier) {
    for (const step of steps) {
      if (board[cell + step] === ".") {
        board[cell + step] = "#";
        found.push(cell + step);
      }
    }
  }
  return found;
}

let fire = [...board.keys()].filter((cell) => board[cell] === "F");
let joe = [board.indexOf("J")];
let minute = 1;
while (joe.length && !joe.some((cell) => steps.some((step) => board[cell + step] === " "))) {
  fire = spread(fire);
  joe = spread(joe);
  minute += 1;
}
console.log(joe.length ? String(minute) : "IMPOSSIBLE");
