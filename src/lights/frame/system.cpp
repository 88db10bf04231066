// The generators go by the direction of their strip, its part, their edge, and their place among
// those that span the part.
#include "lights/frame/system.hpp"

#include "algebra/pade/row_products.hpp"

namespace xorboard::lights {

FrameSystem::FrameSystem(const Curve& curve, std::uint64_t rows, std::uint64_t cols, Job& job)
    : curve_(curve),
      job_(job),
      cells_{cols, rows},
      axes_{Axis(curve, kAcross, cols, job), Axis(curve, kDown, rows, job)} {}

std::vector<Sector> FrameSystem::sectors() const {
  std::vector<Sector> all;
  for (std::size_t down = 0; down < axes_[kDown].parts(); ++down) {
    for (std::size_t across = 0; across < axes_[kAcross].parts(); ++across)
      all.push_back({across, down});
  }
  return all;
}

std::size_t FrameSystem::part_generators(std::size_t direction) const {
  return curve_.stencil.degrees[1 - direction] * curve_.directions[direction].radix.degree();
}

std::size_t FrameSystem::first_generator(std::size_t direction, std::size_t part) const {
  std::size_t before = 0;
  for (std::size_t earlier = 0; earlier < direction; ++earlier)
    before += axes_[earlier].parts() * part_generators(earlier);
  return part == 0 ? before : before + part * part_generators(direction);
}

FrameSystem::Equations FrameSystem::equations(Sector sector) const {
  const std::size_t width = curve_.coordinates;
  Equations equations;
  std::array<PolyRows, 2> blocks;
  for (const std::size_t direction : {kAcross, kDown}) {
    const Radix::Span& strip = axes_[direction].strip(sector[direction]);
    const Axis& other = axes_[1 - direction];
    const PolyRows& edges = other.edges(sector[1 - direction]);
    const std::size_t each = strip.rooms.size();
    // For each power of the other variable, its products with all of the strip's generators.
    const PolyRows by_power =
        product(strip.generators, curve_.directions[direction].products, job_)
            .arranged(edges.cols(), each * width, [&](std::size_t power, std::size_t at) {
              return Entry{at / width, power * width + at % width};
            });
    blocks[direction] = product(edges, by_power, job_).reshaped(width);

    const std::size_t own_edges = edges.rows() / other.parts();
    for (std::size_t i = 0; i < edges.rows() * each; ++i) {
      if (i / each / own_edges == sector[1 - direction]) {
        equations.own.push_back(equations.generators.size());
        equations.rooms.push_back(strip.rooms[i % each]);
      }
      equations.generators.push_back(first_generator(direction, sector[direction]) + i);
    }
  }
  equations.coordinates = stacked(blocks);
  return equations;
}

Factored FrameSystem::factored(const Strips& strips) const {
  const auto crossings = [&](std::size_t direction) {
    return PolyRows::monomials(strips[direction].polys.prime(), strips[direction].places);
  };
  return {axes_[kAcross].coordinates(stacked(strips[kAcross].polys, crossings(kDown)), job_),
          axes_[kDown].coordinates(stacked(crossings(kAcross), strips[kDown].polys), job_)};
}

Factored FrameSystem::uniform(unsigned value) const {
  const unsigned prime = curve_.stencil.rows.prime();
  Factored pattern;
  for (const std::size_t direction : {kAcross, kDown}) {
    const std::size_t margin = curve_.stencil.margins[direction];
    PolyRows line(prime, 1, 1, margin + cells_[direction]);
    line.add(PolyRows::ones(prime, cells_[direction]), static_cast<std::int64_t>(margin),
             direction == kAcross ? value : 1);
    pattern[direction] = axes_[direction].coordinates(line, job_);
  }
  return pattern;
}

PolyRows FrameSystem::coordinates(const Factored& pattern, Sector sector) const {
  const PolyRows& down = pattern[kDown][sector[kDown]];
  const PolyRows by_power =
      product(pattern[kAcross][sector[kAcross]], curve_.directions[kAcross].products, job_);
  return product(down.reshaped(down.rows() * down.cols()), by_power.reshaped(curve_.coordinates),
                 job_);
}

Strips FrameSystem::strips(const PolyRows& multipliers) const {
  Strips strips;
  for (const std::size_t direction : {kAcross, kDown}) {
    const Axis& axis = axes_[direction];
    const Axis& other = axes_[1 - direction];
    std::vector<PolyRows> parts;
    for (std::size_t part = 0; part < axis.parts(); ++part) {
      const PolyRows& generators = axis.strip(part).generators;
      const PolyRows by_edge =
          multipliers.col_range(first_generator(direction, part), part_generators(direction))
              .reshaped(generators.rows());
      parts.push_back(product(by_edge, generators, job_));
    }
    strips[direction] = {other.places(),
                         product(other.edge_weights().transposed(), axis.lines(parts, job_), job_)};
  }
  return strips;
}

}  // namespace xorboard::lights
