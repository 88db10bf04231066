// A tiny game. It keeps its own board and rule, and asks xorboard for levels and hints.
import { load } from "xorboard";

const SIDE = 5;
const xb = await load();
const words = document.getElementById("words");
let board;

const cells = Array.from({ length: SIDE }, (_, row) =>
  Array.from({ length: SIDE }, (_, col) => {
    const cell = document.createElement("button");
    cell.setAttribute("aria-label", `row ${row + 1}, column ${col + 1}`);
    cell.onclick = () => press(row, col);
    return cell;
  }),
);

function show(next) {
  board = next;
  cells.flat().forEach((cell, index) => {
    cell.setAttribute("aria-pressed", board.flat()[index] === 1);
    cell.className = "";
  });
  words.textContent = board.flat().includes(1) ? "Turn the lights off." : "Solved!";
}

function press(row, col) {
  const reaches = (r, c) => Math.abs(r - row) + Math.abs(c - col) <= 1;
  show(board.map((lights, r) => lights.map((light, c) => (reaches(r, c) ? 1 - light : light))));
}

function hint() {
  const { press: next, total } = xb.hint(board);
  if (!next) return;
  cells[next[0]][next[1]].className = "hinted";
  words.textContent = `${total} to go.`;
}

function newLevel() {
  show(xb.generate(`${SIDE}x${SIDE}`, { presses: 7, seed: Date.now() })[0].board);
}

document.getElementById("board").append(...cells.flat());
document.getElementById("hint").onclick = hint;
document.getElementById("new").onclick = newLevel;
newLevel();
