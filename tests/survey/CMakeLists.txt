xorboard_program_test(survey ${CMAKE_CURRENT_SOURCE_DIR}/survey_test.py)
