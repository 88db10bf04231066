#pragma once

#include "xorboard/support/names.hpp"
