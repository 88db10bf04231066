find_package(PNG REQUIRED)
xorboard_test(pictures LIBRARIES PNG::PNG)
