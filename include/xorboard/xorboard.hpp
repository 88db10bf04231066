// All of xorboard's public interface.
#pragma once

#include "xorboard/board.hpp"
#include "xorboard/coins.hpp"
#include "xorboard/coins_text.hpp"
#include "xorboard/count.hpp"
#include "xorboard/error.hpp"
#include "xorboard/explain.hpp"
#include "xorboard/gf2.hpp"
#include "xorboard/heaps.hpp"
#include "xorboard/info.hpp"
#include "xorboard/io.hpp"
#include "xorboard/lights.hpp"
#include "xorboard/natural.hpp"
#include "xorboard/nim.hpp"
#include "xorboard/options.hpp"
#include "xorboard/puzzle.hpp"
#include "xorboard/survey.hpp"
