foreach(folder IN ITEMS regex schema json mask c install)
  add_subdirectory(${folder})
endforeach()
