find_package(PNG REQUIRED)
xorboard_test(io LIBRARIES PNG::PNG)
