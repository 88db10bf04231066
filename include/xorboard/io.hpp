// Reading and writing.
#pragma once

#include "xorboard/answers.hpp"
#include "xorboard/matrix.hpp"
#include "xorboard/picture.hpp"
#include "xorboard/read.hpp"
#include "xorboard/rules.hpp"
#include "xorboard/text.hpp"
#include "xorboard/write.hpp"
