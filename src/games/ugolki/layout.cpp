#include "games/ugolki/layout.h"

#include <vector>

#include "base/text.h"

namespace cornerstone::ugolki {

const Layout* find_layout(std::string_view name) {
  for (const Layout& layout : kLayouts) {
    if (same_ignoring_case(name, layout.name) || (!name.empty() && same_ignoring_case(name, layout.alias)))
      return &layout;
  }
  return nullptr;
}

std::string layout_names(std::string_view separator) {
  std::vector<std::string_view> names(kLayouts.size());
  std::ranges::transform(kLayouts, names.begin(), &Layout::name);
  return join(names, separator);
}

const Layout* layout_started_in(const Position& position) {
  for (const Layout& layout : kLayouts) {
    const Position start = layout.start(position.turn);
    if (start.mover == position.mover && start.waiting == position.waiting) return &layout;
  }
  return nullptr;
}

bool belongs_to(const Layout& layout, const Position& position) {
  const Layout* const started = layout_started_in(position);
  return started != nullptr ? started == &layout : count(position.mover) == layout.men();
}

}  // namespace cornerstone::ugolki
