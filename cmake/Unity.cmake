# Unless CMAKE_UNITY_BUILD is OFF, a target compiles each of its folders as one file.
# That takes a third of the time, and asks that private names differ within a folder.
function(xorboard_unite_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  get_target_property(sources ${target} SOURCES)
  # Highway includes each kernel's file again, and so needs it to stand alone.
  list(FILTER sources EXCLUDE REGEX "/kernels/[^/]*$")
  foreach(source IN LISTS sources)
    get_filename_component(folder ${source} DIRECTORY)
    get_filename_component(folder ${folder} NAME)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${folder})
  endforeach()
endfunction()
