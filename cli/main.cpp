#include <iostream>
#include <xorboard/xorboard.hpp>

int main() { std::cout << "xorboard " << xorboard::info().version << '\n'; }
