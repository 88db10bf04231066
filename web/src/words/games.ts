// The games on the page's menus, in a player's words. Any other is typed as an expression.

export interface MenuGame {
  game: string;
  title: string;
  moves: string;
}

export const COIN_GAMES: readonly MenuGame[] = [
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

export const HEAP_GAMES: readonly MenuGame[] = [
  { game: "nim", title: "Nim", moves: "takes any number from one heap" },
  {
    game: "subtract(1..3)",
    title: "Take 1, 2 or 3",
    moves: "takes one, two or three from one heap",
  },
  {
    game: "subtract(squares)",
    title: "Take a square",
    moves: "takes 1, 4, 9 or another square from one heap",
  },
  {
    game: "kayles",
    title: "Kayles",
    moves: "takes one or two from a heap, and may split the rest in two",
  },
  {
    game: "dawson",
    title: "Dawson’s Chess",
    moves: "takes a lone one, two from a heap, or three, after which it may split the rest in two",
  },
  {
    game: "officers",
    title: "Officers",
    moves: "takes one from a heap of two or more, and may split the rest in two",
  },
  { game: "grundy", title: "Grundy’s Game", moves: "splits a heap into two of different sizes" },
];
