/**
 * Runs in a browser, and gives a phone's screenshot as a data address. The board fills the frame from
 * 10% to 90% across and from 30% to 70% down. A cell is a digit, which picks its colour.
 */
export function paint([rows, colors, type]: readonly [string[], string[], string]): string {
  const canvas = Object.assign(document.createElement("canvas"), { width: 600, height: 1200 });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("no canvas");
  context.fillStyle = "#8a6f9e";
  context.fillRect(0, 0, 600, 1200);
  rows.forEach((cells, row) => {
    const [width, height] = [480 / cells.length, 480 / rows.length];
    Array.from(cells).forEach((cell, col) => {
      context.fillStyle = colors[Number(cell)] ?? "";
      context.fillRect(64 + col * width, 364 + row * height, width - 8, height - 8);
    });
  });
  return canvas.toDataURL(type);
}
