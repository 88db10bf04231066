/**
 * Runs in a browser, and gives a phone's screenshot as a data address. The board fills the frame from
 * 10% to 90% across and from 30% to 70% down. A cell is a digit, which picks its colour.
 */
export function paint([rows, colors, ground, type]: readonly [
  string[],
  string[],
  string,
  string,
]): string {
  const canvas = Object.assign(document.createElement("canvas"), { width: 600, height: 1200 });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("no canvas");
  context.fillStyle = ground;
  context.fillRect(0, 0, 600, 1200);
  Object.assign(context, { fillStyle: "#777", font: "bold 64px sans-serif" });
  context.fillText("Level 12", 60, 160);
  rows.forEach((cells, row) => {
    const [width, height] = [480 / cells.length, 480 / rows.length];
    Array.from(cells).forEach((cell, col) => {
      context.fillStyle = colors[Number(cell)] ?? "";
      context.fillRect(64 + col * width, 364 + row * height, width - 8, height - 8);
    });
  });
  return canvas.toDataURL(type);
}

/** On a light ground, a pale blue and a dark grey leave open which is lit. */
export const LIGHT_THEME = { ground: "#fafafa", colors: ["#505050", "#90c8ff"] };
export const DARK_THEME = { ground: "#101418", colors: ["#303840", "#ffd040", "#988440"] };
