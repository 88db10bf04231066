#pragma once

#include "base/job.hpp"
#include "xorboard/survey.hpp"

namespace xorboard::lights {

/// The side up to which a survey of squares, or with one side fixed, can go on in about a second;
/// at least its own last. It is the columns that vary if `across`.
std::uint64_t survey_reach(Survey survey, bool across, Job& job);

}  // namespace xorboard::lights
