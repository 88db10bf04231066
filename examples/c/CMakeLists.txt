# A C program built against an installed xorboard.
cmake_minimum_required(VERSION 3.22)
project(hint LANGUAGES C)

find_package(xorboard REQUIRED)
add_executable(hint hint.c)
target_link_libraries(hint PRIVATE xorboard::c)
