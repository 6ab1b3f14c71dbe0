foreach(part IN LISTS ferrule_parts)
  add_subdirectory(${part})
endforeach()
