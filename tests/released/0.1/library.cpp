// A program written against release 0.1, which uses every name that it offered.
//   library FOLDER_OF_FILES
#include <algorithm>
#include <array>
#include <iostream>
#include <xorboard/xorboard.hpp>

using namespace xorboard;

namespace {

int failures = 0;

void check(bool holds, int line) {
  if (holds) return;
  std::cerr << "library.cpp:" << line << ": this does not hold\n";
  ++failures;
}
#define CHECK(...) check((__VA_ARGS__), __LINE__)

template <class Thrown, class Work>
bool throws(const Work& work) {
  try {
    static_cast<void>(work());
  } catch (const Thrown&) {
    return true;
  }
  return false;
}

template <class Write>
std::string written(const Write& write) {
  std::string text;
  const Sink sink = [&](std::string_view bytes) { text += bytes; };
  write(sink);
  return text;
}

bool has(const std::string& text, const char* part) { return text.find(part) != std::string::npos; }

Board board_of(const char* text) { return read_board(Source::text(text)).board; }

void boards() {
  Board board(2, 3, 1);
  const Cell hole = kHole;
  board.set(0, 1, hole);
  const std::array<std::int16_t, 2> two = {0, kAny};
  board.write(4, 2, two.data());
  std::array<std::int16_t, 2> back{};
  board.read(4, 2, back.data());
  CHECK(back == two && board.get(0, 1) == kHole && board.rows() == 2 && board.cols() == 3);
  CHECK(board == Board::from_rows({{1, kHole, 1}, {1, 0, kAny}}) && Board().rows() == 0);
  CHECK(throws<LimitError>([] { return Board(kMaxSide + 1, 1); }));
}

void errors_and_options() {
  const Error plain("a");
  const InputError input(std::string("b"));
  const LimitError limit("c");
  const std::runtime_error copied("d");
  const std::runtime_error& base = input;
  CHECK(std::string(plain.what()) + base.what() + limit.what() == "abc");
  CHECK(std::string(InputError(copied.what()).what()) == "d" && has(Cancelled().what(), "inter"));

  Progress last{.phase = "", .fraction = -1};
  const Options stopped{.threads = 1,
                        .memory_limit = 1 << 30,
                        .progress = [&](const Progress& progress) { last = progress; },
                        .cancelled = [&] { return last.fraction >= 0; },
                        .method = "chase",
                        .fewest = false,
                        .time_limit = 1};
  const Puzzle large{.board = Board(20'000, 20'000, 1)};
  CHECK(throws<Cancelled>([&] { return count(large, stopped); }) && !last.phase.empty());
  const Info machine = info();
  CHECK(!machine.version.empty() && machine.threads > 0 && machine.memory_limit > 0);
  CHECK(std::ranges::count(machine.available, machine.isa) == 1);
}

void counts() {
  // TopCoder's KnightsOut.
  const Count knight = count({.board = Board(69, 142, 1), .rule = named_rule("knight").value()});
  CHECK(knight.solvable && residue(knight, 123456789) == 77502052 && factored(knight) == "2^36");
  CHECK(knight.factors == std::vector<Factor>{{.prime = 2, .exponent = 36}});
  CHECK(knight.nullity == Exponent{36} && decimal(Exponent{36}) == "36");
  CHECK(decimal(knight) == "68719476736" && std::ranges::count(methods(), knight.method) == 1);
  for (const char* name : {"chase", "shift", "cross", "polynomial", "doubling"}) {
    CHECK(std::ranges::count(methods(), name) == 1);
  }
}

void puzzles() {
  const Puzzle classic{.board = Board(5, 5, 1)};
  const Solution best = solve(classic, {.fewest = true});  // OEIS A075464
  CHECK(best.total == 15 && best.optimal && best.lower_bound == 15 && !best.interrupted);
  CHECK(best.count.nullity == 2 && best.proof.rows() == 0 && quiet(classic).size() == 2);
  const Applied after = xorboard::apply(classic, best.presses);
  CHECK(after.solved && after.board == Board(5, 5, 0));

  const Rule alone = Stencil{.weights = Board(1, 1, 1)};
  for (const Wrap wrap : {Wrap::kNone, Wrap::kHorizontal, Wrap::kVertical, Wrap::kBoth}) {
    CHECK(solve({.board = Board(2, 2, 1), .rule = alone, .states = 3, .wrap = wrap}).total == 8);
  }
  const auto total = [&](const Goal& goal) {
    return solve({.board = board_of("110"), .rule = alone, .goal = goal}).total;
  };
  CHECK(total(Uniform::kOff) == 2 && total(Uniform::kOn) == 1 && total(Uniform::kSame) == 1);
  CHECK(total(Board::from_rows({{kAny, 0, 1}})) == 2);
  CHECK(!count({.board = Board(1, 1, 1), .locked = Board(1, 1, 1)}).solvable);
  CHECK(solve({.board = board_of("111/100/100"), .rule = Cross{}}).total == 1);
  const Buttons buttons{.lights = {{0, 1}, {1}}, .on_cells = false};
  CHECK(solve({.board = board_of("10"), .rule = buttons}).total == 2);
  const Graph path{.edges = {{0, 1}, {1, 2}}, .self = true};
  CHECK(solve({.board = Board(1, 3, 1), .rule = path}).presses == board_of("010"));

  LevelPack first(classic, {.threads = 1});
  LevelPack pack(std::move(first));
  pack = LevelPack(classic);
  CHECK(pack.solve(classic.board).total == 15 && factored(pack.count(classic.board)) == "2^2");
  const LevelRequest request{.presses = 2, .hardest = false, .seed = 1, .number = 3};
  const std::vector<Level> levels = generate({.board = Board(3, 3, 1)}, request);
  CHECK(levels.size() == 3 && levels[0].total == 2 && !levels[0].optimal);
  CHECK(xorboard::apply({.board = levels[0].board}, levels[0].presses).solved);
  CHECK(has(written([&](auto& to) { write_json(classic, request, levels, to); }), "\"levels\""));
}

void surveys() {
  const SurveySizes sizes{.rows = Sides{.first = 4, .last = 5}, .cols = std::nullopt};
  Survey request{.sizes = sizes,
                 .rule = Stencil{},
                 .states = 2,
                 .wrap = Wrap::kNone,
                 .fewest = true,
                 .shard = 0,
                 .shards = 1,
                 .skip = 1};
  CHECK(parse_survey_sizes("4..5") == sizes && kMaxSurveySizes >= 1'000'000'000);
  CHECK(survey_length(request) == 1 && survey_size(request, 0).second == 5);
  const SurveyRow row = survey(request).at(0);
  CHECK(row.rows == 5 && row.cols == 5 && row.count.nullity == 2 && row.fewest == 15);
  CHECK(row.lower_bound == 15 && row.upper_bound == 15);
  request.skip = 0;
  std::size_t rows = 0;
  stream_survey(request, [&](std::span<const SurveyRow> some) { rows += some.size(); });
  CHECK(rows == 2);
}

void text() {
  const Source typed = Source::text("a\r\nb", "name");
  CHECK(typed.name() == "name" && *typed.bytes() == "a\r\nb" && typed.path().empty());
  CHECK(Source::file("f").path() == "f");
  CHECK(*Source::argument("101", "BOARD").bytes() == "101");
  CHECK(parse_number("1e6") == 1'000'000 && !parse_number("x"));
  CHECK(parse_size("2x10^3") == Size{.rows = 2, .cols = 1000});
}

void reading(const std::string& files) {
  const ReadOptions how{
      .lit = "X", .empty = Empty::kAsHole, .face = Face::kHeads, .states = 2, .allow_any = true};
  const ParsedBoard parsed = read_board(Source::text("Level one\nX,,O\n?,X,O"), how, {});
  CHECK(parsed.board == Board::from_rows({{1, kHole, 0}, {kAny, 1, 0}}));
  CHECK(parsed.used_lit && parsed.used_empty && !parsed.used_face && parsed.memory > 0);
  CHECK(read_board(Source::text("3x3:d074191345d1644c17058,f80")).buttons.has_value());
  CHECK(read_board(Source::text("HT"), {.face = Face::kTails}).board == board_of("01"));
  CHECK(read_board(Source::text("1,,1"), {.empty = Empty::kAsOff}).board == board_of("101"));
  CHECK(throws<InputError>(
      [] { return read_board(Source::text("1,,1"), {.empty = Empty::kRefused}); }));
  BoardList first(Source::file(files + "/levels.txt"), {}, {});
  BoardList list(std::move(first));
  CHECK(list.next().value().board == board_of("011/101/110") && list.line_number() == 1);
  list = BoardList(Source::text(""));
  CHECK(!list.next());

  CHECK(std::ranges::count(rule_names(), "hex") == 1 && !named_rule("knigth"));
  CHECK(drawn_rule(board_of("010/111/010")).weights == Stencil{}.weights);
  const ParsedRule buttons = read_buttons(Source::text("1,2;2"), 2);
  CHECK(std::get<Buttons>(buttons.rule).lights[1] == std::vector<std::uint64_t>{1});
  CHECK(std::get<Graph>(read_graph(Source::text("1 2\n2 3"), 3).rule).edges.size() == 2);
}

void writing() {
  const Board board = board_of("10/01");
  const auto as = [&](Format format) {
    check_writable(2, 2, format);
    return written([&](auto& to) { write_board(board, format, to, {}); });
  };
  CHECK(as(Format::kText) == "10\n01\n" && as(Format::kLine) == "10/01\n");
  CHECK(as(Format::kCsv) == "1,0\n0,1\n" && as(Format::kJson) == "[[1,0],[0,1]]\n");
  CHECK(has(as(Format::kPbm), "P4") && has(as(Format::kPng), "PNG") &&
        has(as(Format::kSvg), "svg"));

  const Puzzle puzzle{.board = board_of("11")};
  const Solution solution = solve(puzzle);
  const JsonOptions json{.modulus = 2, .presses = false};
  CHECK(has(written([&](auto& to) { write_json(solution.count, to, json); }), "\"count\":\"0\""));
  CHECK(has(written([&](auto& to) { write_json(puzzle, solution, to); }), "\"total\":1"));
  CHECK(has(written([&](auto& to) { write_json(Applied{board, false}, to); }), "\"solved\""));
  CHECK(written([&](auto& to) { write_json(puzzle, quiet(puzzle), to); }) ==
        "{\"patterns\":[[[1,1]]]}\n");
  CHECK(has(written([&](auto& to) { write_picture(puzzle, {}, Format::kSvg, to, {}); }), "svg"));
}

void numbers() {
  Natural wide = Natural::from_words({0, 1});
  CHECK(wide.words().size() == 2 && wide.bit_width() == 65 && wide == parse_natural("2^64"));
  wide ^= 1;
  CHECK(to_string(wide) == "18446744073709551617" && (wide ^ wide) == 0 && wide > Natural(5));
  CHECK(nim::multiply(8, 8, {}) == 13 && nim::divide(13, 8, {}) == 8);
  std::array<std::uint64_t, 2> words = {2, 8};
  nim::multiply_each(words, words, words);
  CHECK(words == std::array<std::uint64_t, 2>{3, 13});

  gf2::Matrix a(2, 3);
  a.row(0)[0] = 0b011;
  a.set(1, 1, true);
  a.set(1, 2, true);
  gf2::Matrix copy;
  copy = a;
  CHECK(copy == a && a.rows() == 2 && a.cols() == 3 && a.get(0, 1) && gf2::rank(a, {}) == 2);
  const gf2::Matrix kernel = gf2::kernel(std::move(copy), {});
  CHECK(kernel.row(0)[0] == 7);
  gf2::Matrix b(2, 1);
  b.set(0, 0, true);
  CHECK(gf2::multiply(a, gf2::solve(a, b, {}).value(), {}) == b);
}

void coin_games() {
  const coins::Game twins = coins::parse_game("twins");  // coin n, from 0, is worth n
  CHECK(twins.name() == "twins" && twins.dimensions() == 1 && twins.live_face() == 'H');
  CHECK(coins::Game().name() == "connected" && coins::product(twins, twins).dimensions() == 2);
  const coins::CatalogueEntry entry = coins::games().at(0);
  CHECK(!entry.name.empty() && !entry.moves.empty() && !entry.law.empty());
  CHECK(coins::parse_game(entry.example).dimensions() == entry.dimensions);

  coins::CoinList list;
  list.reserve(2, 1);
  list.add(coins::Coin{0});
  list.add_box(std::array{coins::Range{.first = 3, .last = 3}});
  CHECK(list.size() == 2 && list.dimensions() == 1 && list[1][0] == coins::Range{3, 3});
  const coins::ParsedCoins parsed = coins::read_coins(Source::text("1; 4"), 1, {});
  CHECK(parsed.coins == list && coins::to_string(list) == "1; 4");

  const coins::Position position = board_of("1001");
  const coins::Solution solution = coins::solve(twins, position, {});
  const coins::Move move = solution.move.value();
  const coins::Move::Product& run = move.runs.at(0);
  CHECK(solution.grundy == 3 && coins::grundy(twins, list) == 3 && coins::count(twins, list) == 1);
  CHECK(run.size() == 1 && move.last == coins::Coin{3} && coins::size(move) == 2);
  CHECK(coins::coins_of(move) == std::vector<coins::Coin>{{0}, {3}});
  CHECK(coins::boxes_of(coins::best_move(twins, position).value()) == list);
  CHECK(!coins::why_illegal(twins, position, list) && coins::why_illegal(twins, Board(1, 4), list));
  CHECK(std::get<Board>(coins::play(twins, position, list)) == Board(1, 4, 0));

  const coins::Game::Moves alone = [](const coins::Coin& last) {
    return std::vector<std::vector<coins::Coin>>{{last}};
  };
  const coins::Table table = coins::table(coins::Game("alone", 1, alone), {3}, {});
  CHECK(table.sides.size() == 1 && table.values == std::vector<Natural>{1, 1, 1});
  const coins::Game subtract = coins::parse_game("subtract(1,3,4)");
  const coins::Law law = coins::guess(subtract, coins::table(subtract, {30})).value();
  CHECK(law.kind == "periodic" && has(law.text, "7") && law.proved);
  const coins::FileFinder files = [](const std::string&) { return Source::text("1 2"); };
  CHECK(coins::grundy(coins::parse_game("moves(f)", files, {}), board_of("01")) == 1);
  // ZJOI 2009's sample.
}

}  // namespace

int main(int argc, char** argv) try {
  if (argc != 2) return 2;
  boards();
  errors_and_options();
  counts();
  puzzles();
  surveys();
  text();
  reading(argv[1]);
  writing();
  numbers();
  coin_games();
  return failures == 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
