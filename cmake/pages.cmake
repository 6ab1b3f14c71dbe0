# Sets <variable> to a source file that defines FUNCTION, which returns FOLDER/page.html with PARTS.
function(ferrule_embed_page variable)
  cmake_parse_arguments(PARSE_ARGV 1 page "" "FOLDER;HEADER;FUNCTION" "PARTS")
  set(folder "${CMAKE_CURRENT_SOURCE_DIR}/${page_FOLDER}")
  list(TRANSFORM page_PARTS PREPEND "${folder}/")
  set(script "${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake")
  set(source "${CMAKE_CURRENT_BINARY_DIR}/embedded_page.cpp")
  add_custom_command(OUTPUT "${source}"
    COMMAND "${CMAKE_COMMAND}" "-DPAGE=${folder}/page.html" "-DPARTS=${page_PARTS}"
            "-DHEADER=${page_HEADER}" "-DFUNCTION=${page_FUNCTION}" "-DOUTPUT=${source}" -P "${script}"
    DEPENDS "${script}" "${folder}/page.html" ${page_PARTS}
    VERBATIM)
  set(${variable} "${source}" PARENT_SCOPE)
endfunction()
