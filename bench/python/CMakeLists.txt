# The C++ side of python_bench.py.
add_executable(python_peer peer.cpp)
target_link_libraries(python_peer PRIVATE xorboard)
