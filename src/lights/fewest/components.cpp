#include "lights/fewest/components.hpp"

#include <algorithm>

#include "base/disjoint_sets.hpp"
#include "lights/listed.hpp"

namespace xorboard::lights {

std::vector<Component> components(const Problem& problem, Job& job, Job::Reservation& memory) {
  Job::Reservation listing(job);
  const Problem sparse = listed(problem, listing);
  const SparseRows& by_light = sparse_of(sparse.wiring);
  memory.add(sparse.bytes() + 32.0 * by_light.cols(), "splitting the puzzle");
  std::vector<Link> links;
  const auto read_links = [&](std::size_t light) {
    job.poll_at(light);
    links.clear();
    if (problem.no_light.get(light)) return;
    std::ranges::copy_if(by_light.row(light), std::back_inserter(links),
                         [&](Link link) { return !problem.no_button.get(link.index); });
  };
  DisjointSets sets(by_light.cols());
  for (std::size_t light = 0; light < by_light.rows(); ++light) {
    read_links(light);
    for (const Link link : links) sets.join(link.index, links.front().index);
  }

  std::vector<Component> all;
  std::vector<std::uint32_t> component(by_light.cols());
  std::vector<std::uint32_t> place(by_light.cols());
  for (std::size_t button = 0; button < by_light.cols(); ++button) {
    job.poll_at(button);
    if (problem.no_button.get(button)) continue;
    if (sets.find(button) == button) {
      memory.add(3 * sizeof(Component), "splitting the puzzle");
      component[button] = all.size();
      all.emplace_back();
    }
    component[button] = component[sets.find(button)];
    place[button] = all[component[button]].buttons.size();
    all[component[button]].buttons.push_back(button);
  }
  std::vector<SparseRows> wirings;
  wirings.reserve(all.size());
  for (const Component& each : all) wirings.emplace_back(each.buttons.size());
  for (std::size_t light = 0; light < by_light.rows(); ++light) {
    read_links(light);
    if (links.empty()) continue;
    SparseRows& wiring = wirings[component[links.front().index]];
    for (Link& link : links) link.index = place[link.index];
    wiring.add_row(links, problem.modulus());
  }
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (wirings[i].rows() == 0) wirings[i].add_row({}, problem.modulus());  // a problem has a cell
    const std::size_t lights = wirings[i].rows();
    all[i].problem = {std::make_shared<const SparseRows>(std::move(wirings[i])), BitGrid(1, lights),
                      BitGrid(1, all[i].buttons.size()), ValueGrid(1, lights, problem.modulus())};
  }
  return all;
}

}  // namespace xorboard::lights
