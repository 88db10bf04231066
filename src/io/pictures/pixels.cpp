// No grid is looked for: the size divides the rectangle evenly. A size or a rectangle that is wrong
// puts the edges of the real cells inside ours, and so shows as cells of two colours.
#include "io/pictures/pixels.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/characters.hpp"
#include "io/pictures/colors.hpp"
#include "xorboard/support/messages.hpp"

namespace xorboard::io {
namespace {

/// Nearer colours may be one state in two lights, and farther ones may be two states.
constexpr double kWellApart = 40;
/// Between hues, a smaller step of luma does not tell the eye which is darker.
constexpr double kPlainlyDarker = 12;
/// The most that one side of a cell is longer than the other, without a note.
constexpr double kNearlySquare = 1.15;
constexpr std::uint64_t kMostSamplesASide = 32;
constexpr std::size_t kMostCellsNamed = 25;

/// The middle two thirds of each cell, each way. That leaves out borders and a neighbour's glow,
/// and is more than twice the area of the diagram that Flip draws.
class CellMiddles {
 public:
  CellMiddles(const Pixels& pixels, const Crop& crop, Size size)
      : pixels_(pixels), crop_(crop), size_(size) {}

  /// Moves to a cell, by its index in reading order.
  void visit(std::uint64_t cell) {
    spread(crop_.y, crop_.height, size_.rows, cell / size_.cols, ys_);
    spread(crop_.x, crop_.width, size_.cols, cell % size_.cols, xs_);
    samples_.clear();
    for (const std::uint64_t y : ys_) {
      for (const std::uint64_t x : xs_) samples_.push_back(color_at(x, y));
    }
  }

  [[nodiscard]] Color median() const {
    if (is_plain()) return samples_[0];
    MedianColor median;
    for (const Color sample : samples_) median.add(sample);
    return median.get();
  }

  /// Whether other states have two fifths of the middle, or most of one quarter of it. A mark in
  /// the centre takes a like share of each quarter, and a neighbour's edge does not.
  [[nodiscard]] bool is_mixed(std::span<const Color> palette, std::size_t state) const {
    if (is_plain()) return false;
    std::array<std::size_t, 4> all{};
    std::array<std::size_t, 4> foreign{};
    for (std::size_t i = 0; i < samples_.size(); ++i) {
      const bool lower = 2 * i >= samples_.size();
      const bool right = 2 * (i % xs_.size()) >= xs_.size();
      const std::size_t quarter = (lower ? 2 : 0) + (right ? 1 : 0);
      ++all[quarter];
      if (nearest_color(palette, samples_[i]) != state) ++foreign[quarter];
    }
    for (std::size_t quarter = 0; quarter < 4; ++quarter) {
      if (2 * foreign[quarter] > all[quarter]) return true;
    }
    return 5 * (foreign[0] + foreign[1] + foreign[2] + foreign[3]) >= 2 * samples_.size();
  }

 private:
  [[nodiscard]] bool is_plain() const {
    return std::ranges::adjacent_find(samples_, std::not_equal_to()) == samples_.end();
  }

  /// Even steps through the middle of part `index`, of `parts` that share `length` pixels.
  static void spread(std::uint64_t start, std::uint64_t length, std::uint64_t parts,
                     std::uint64_t index, std::vector<std::uint64_t>& places) {
    const std::uint64_t count =
        std::clamp<std::uint64_t>(2 * length / (3 * parts), 1, kMostSamplesASide);
    const double side = static_cast<double>(length) / static_cast<double>(parts);
    places.resize(count);
    for (std::uint64_t i = 0; i < count; ++i) {
      const double within = static_cast<double>(count + 4 * i + 2) / static_cast<double>(6 * count);
      places[i] = start + static_cast<std::uint64_t>((static_cast<double>(index) + within) * side);
    }
  }

  [[nodiscard]] Color color_at(std::uint64_t x, std::uint64_t y) const {
    const auto pixel = pixels_.rgba.subspan(4 * (y * pixels_.width + x), 4);
    Color color = 0;
    for (const unsigned level : pixel.first(3)) {
      color = color << 8 | (255 - (255 - level) * pixel[3] / 255);
    }
    return color;
  }

  Pixels pixels_;
  Crop crop_;
  Size size_;
  std::vector<std::uint64_t> xs_;
  std::vector<std::uint64_t> ys_;
  std::vector<Color> samples_;
};

void check_colors(const PictureOptions& how) {
  if (how.states < 2 || how.states > 256) {
    throw InputError(about("states") + "the number of states goes from 2 to 256");
  }
  if (!how.colors.empty() && how.colors.size() != how.states) {
    throw InputError(about("colors") + mention("colors") +
                     fmt::format(" names {}, but ", counted(how.colors.size(), "colour")) +
                     mention("states") + fmt::format(" is {}", how.states));
  }
  for (const Color color : how.colors) {
    if (color > 0xFFFFFF) {
      throw InputError(about("colors") + color_name(color) + " is not a colour of six digits");
    }
    if (std::ranges::count(how.colors, color) > 1) {
      throw InputError(about("colors") + mention("colors") + " names " + color_name(color) +
                       " twice");
    }
  }
}

Crop checked_crop(const Pixels& pixels, const PictureOptions& how, const Message& place) {
  const std::string whole = fmt::format("{} pixels wide and {} high", pixels.width, pixels.height);
  if (pixels.rgba.size() % 4 != 0 ||
      pixels.rgba.size() / 4 != std::uint64_t{pixels.width} * pixels.height) {
    throw InputError(place + fmt::format("a picture {} takes four bytes a pixel, but has {}", whole,
                                         counted(pixels.rgba.size(), "byte")));
  }
  if (how.size.rows == 0 || how.size.cols == 0) {
    throw InputError(place + "a picture does not say how many cells it has; set " +
                     mention("size", "ROWSxCOLUMNS"));
  }
  const Crop crop = how.crop.value_or(Crop{.width = pixels.width, .height = pixels.height});
  if (crop.x > pixels.width || crop.width > pixels.width - crop.x || crop.y > pixels.height ||
      crop.height > pixels.height - crop.y) {
    throw InputError(
        place +
        mention("crop", fmt::format("{},{},{},{}", crop.x, crop.y, crop.width, crop.height)) +
        " reaches outside the picture, which is " + whole);
  }
  if (crop.width < how.size.cols || crop.height < how.size.rows) {
    throw InputError(place + mention("size", fmt::format("{}x{}", how.size.rows, how.size.cols)) +
                     fmt::format(" leaves less than a pixel for each cell of a rectangle {} wide "
                                 "and {} high",
                                 crop.width, crop.height));
  }
  return crop;
}

std::vector<Color> found_colors(std::span<const Color> cells, unsigned states, const Message& place,
                                Job& job) {
  std::vector<Color> found = group_colors(cells, states, job);
  if (found.size() == states) return found;
  std::vector<std::string> names(found.size());
  std::ranges::transform(found, names.begin(), color_name);
  throw InputError(place + coded("few_colors") +
                   fmt::format("the cells have only {}, {}, for {} states; give each state's "
                               "colour with ",
                               counted(found.size(), "colour"), listed(names, "and"), states) +
                   mention("colors") + ", or check " + mention("size") + " and " + mention("crop"));
}

/// The first reason to distrust the groups as a whole.
std::optional<Message> doubt_of_groups(std::span<const Color> groups) {
  const auto pair = [&](std::size_t a, std::size_t b) {
    return fmt::format("took {} as {} and {} as {}, but they are ", color_name(groups[a]), a,
                       color_name(groups[b]), b);
  };
  const Message advice = "; give each state's colour with " + mention("colors");
  for (std::size_t b = 1; b < groups.size(); ++b) {
    const std::size_t a = nearest_color(groups.first(b), groups[b]);
    if (color_distance(groups[a], groups[b]) < kWellApart) {
      return pair(a, b) + "not well apart" + advice;
    }
    if (lightness(groups[b]) - lightness(groups[b - 1]) < kPlainlyDarker) {
      return pair(b - 1, b) + "about equally dark" + advice;
    }
  }
  return std::nullopt;
}

/// Whether `color` is more than `share` as far from its state's colour as from another's.
bool lies_between(Color color, std::span<const Color> palette, std::size_t state, double share) {
  const double own = color_distance(color, palette[state]);
  for (std::size_t other = 0; own > 0 && other < palette.size(); ++other) {
    if (other != state && own > share * color_distance(color, palette[other])) return true;
  }
  return false;
}

Message doubt_of_cells(std::span<const std::uint64_t> doubtful, std::uint64_t cols) {
  std::vector<std::string> names;
  for (const std::uint64_t cell : doubtful.first(std::min(doubtful.size(), kMostCellsNamed))) {
    names.push_back(fmt::format("({}, {})", cell / cols + 1, cell % cols + 1));
  }
  if (doubtful.size() > names.size()) {
    names.push_back(fmt::format("{} more", doubtful.size() - names.size()));
  }
  return fmt::format("{} doubtful, by row and column: {}; check ",
                     counted(doubtful.size(), "cell") + (doubtful.size() == 1 ? " is" : " are"),
                     listed(names, "and")) +
         mention("size") + ", " + mention("crop") + " and " + mention("states");
}

std::optional<Message> doubt_of_shape(const Crop& crop, Size size) {
  const double width = static_cast<double>(crop.width) / static_cast<double>(size.cols);
  const double height = static_cast<double>(crop.height) / static_cast<double>(size.rows);
  if (std::max(width, height) <= kNearlySquare * std::min(width, height)) return std::nullopt;
  return coded("oblong_cells") +
         fmt::format(
             "took each cell to be {:.4g} pixels wide and {:.4g} high; if the cells are "
             "square, check ",
             width, height) +
         mention("size") + " and " + mention("crop");
}

}  // namespace

PictureBoard read_pixels(const Pixels& pixels, const PictureOptions& how, const Message& place,
                         Job& job) {
  constexpr std::uint64_t kCellsBetweenPolls = 64;
  check_colors(how);
  const Crop crop = checked_crop(pixels, how, place);
  const std::uint64_t cells = how.size.rows * how.size.cols;
  // A colour, a value and its bits, and at worst a place among the doubtful, in a list that
  // doubles.
  const auto held = job.reserve(31.0 * static_cast<double>(cells), "the picture's cells");

  CellMiddles middles(pixels, crop, how.size);
  std::vector<Color> medians(cells);
  for (std::uint64_t cell = 0; cell < cells; ++cell) {
    if (cell % kCellsBetweenPolls == 0) job.poll();
    middles.visit(cell);
    medians[cell] = middles.median();
  }

  const bool named = !how.colors.empty();
  PictureBoard read{.board = Board(how.size.rows, how.size.cols),
                    .colors = named ? how.colors : found_colors(medians, how.states, place, job)};
  // People name a colour roughly, so a cell is held to its fellows more strictly than to the name.
  const std::vector<Color> seen = group_medians(medians, read.colors, job);
  std::vector<std::int16_t> values(cells);
  for (std::uint64_t cell = 0; cell < cells; ++cell) {
    if (cell % kCellsBetweenPolls == 0) job.poll();
    middles.visit(cell);
    const Color color = medians[cell];
    const std::size_t state = nearest_color(read.colors, color);
    values[cell] = static_cast<std::int16_t>(state);
    if (color_distance(color, seen[state]) > kWellApart ||
        lies_between(color, seen, state, 1.0 / 3) ||
        lies_between(color, read.colors, state, 2.0 / 3) || middles.is_mixed(seen, state)) {
      read.doubtful.push_back(cell);
    }
  }
  read.board.write(0, cells, values.data());

  const auto note = [&](const std::optional<Message>& doubt) {
    if (doubt) read.notes.push_back({Note::Kind::kAssumed, place + *doubt});
  };
  note(doubt_of_shape(crop, how.size));
  if (!named) note(doubt_of_groups(read.colors));
  if (!read.doubtful.empty()) note(doubt_of_cells(read.doubtful, how.size.cols));
  return read;
}

}  // namespace xorboard::io

xorboard::PictureBoard xorboard::read_picture(const Pixels& pixels, const PictureOptions& how,
                                              const Options& options) {
  Job job(options);
  return io::read_pixels(pixels, how, {}, job);
}
