/** The games on the page's menu, in a player's words. Any other is typed as an expression. */
export const COIN_GAMES: readonly { game: string; title: string; moves: string }[] = [
  { game: "turning-turtles", title: "Turning Turtles", moves: "one coin, or any two" },
  { game: "mock-turtles", title: "Mock Turtles", moves: "any one, two or three coins" },
  { game: "moebius", title: "Moebius", moves: "any coins, five at most" },
  { game: "twins", title: "Twins", moves: "any two coins" },
  { game: "triplets", title: "Triplets", moves: "any three coins" },
  { game: "ruler", title: "Ruler", moves: "a run of neighbouring coins" },
  { game: "turnips", title: "Turnips", moves: "three equally spaced coins" },
  { game: "grunt", title: "Grunt", moves: "four coins in mirror image, the first coin among them" },
  { game: "sym", title: "Sym", moves: "any coins that are their own mirror image" },
  { game: "turning-corners", title: "Turning Corners", moves: "the four corners of a rectangle" },
  { game: "rugs", title: "Rugs", moves: "a whole rectangle of coins" },
  { game: "acrostic-twins", title: "Acrostic Twins", moves: "two coins of one row or one column" },
  {
    game: "connected",
    title: "Connected",
    moves: "a patch of coins joined by their sides, with a coin in its bottom right corner",
  },
];
