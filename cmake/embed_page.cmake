# Puts the styles and scripts of PARTS into PAGE, and writes the result to OUTPUT as the C++
# FUNCTION that HEADER declares.
# An inline module cannot import another. So the scripts become one module without their imports,
# and no two of them may have a top-level name in common.
cmake_minimum_required(VERSION 3.25)

foreach(part IN LISTS PARTS)
  file(READ "${part}" text)
  if(part MATCHES "\\.css$")
    string(APPEND style "${text}")
  else()
    string(REGEX REPLACE "import {[^}]*} from \"[^\"]*\";\n" "" text "${text}")
    string(APPEND script "${text}")
  endif()
endforeach()

file(READ "${PAGE}" page)
string(REPLACE "{{style}}" "${style}" page "${page}")
string(REPLACE "{{script}}" "${script}" page "${page}")
file(WRITE "${OUTPUT}" "#include \"${HEADER}\"

std::string_view ${FUNCTION}() { return R\"page(${page})page\"; }
")
