// Which of two colours is lit. On a light theme it is often the darker, so no one cue will do.
#pragma once

#include <optional>

#include "xorboard/picture.hpp"

namespace xorboard::io {

/// What the cues say: a lit cell is the brighter, the more vivid, and the less like the background.
/// Nothing if they disagree, or if their weight is below `least_weight`. A cue weighs 1, or 2 where
/// it is plain.
std::optional<Lit> lit_by_cues(Color dark, Color light, std::optional<Color> background,
                               int least_weight);

}  // namespace xorboard::io
