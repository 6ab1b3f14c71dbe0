foreach(folder IN ITEMS regex schema json mask c)
  add_subdirectory(${folder})
endforeach()

# These build programs with this machine's compilers, and run them.
if(NOT CMAKE_CROSSCOMPILING)
  add_subdirectory(install)
endif()
