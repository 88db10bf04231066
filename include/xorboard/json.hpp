#pragma once

#include "xorboard/support/json_writer.hpp"
