# A program built against an installed xorboard.
cmake_minimum_required(VERSION 3.22)
project(knight LANGUAGES CXX)

find_package(xorboard REQUIRED)
add_executable(knight knight.cpp)
target_link_libraries(knight PRIVATE xorboard::xorboard)
