foreach(name IN ITEMS forms resume merge examples)
  xorboard_program_test(survey.${name} ${CMAKE_CURRENT_SOURCE_DIR}/${name}_test.py)
endforeach()
