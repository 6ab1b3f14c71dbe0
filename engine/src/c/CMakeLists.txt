ferrule_add_layer(c SOURCES constraint.cpp errors.cpp matcher.cpp vocabulary.cpp PUBLIC ferrule_mask)

# The whole engine behind the C API alone, for programs that are not linked as C++.
add_library(ferrule_shared SHARED $<TARGET_OBJECTS:ferrule_c>)
add_library(ferrule::c ALIAS ferrule_shared)
target_include_directories(ferrule_shared INTERFACE "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>")
target_link_libraries(ferrule_shared PRIVATE ferrule_mask)
# Hidden visibility does not cover the standard library's templates.
set(exports "${CMAKE_CURRENT_SOURCE_DIR}/exports.map")
if(WIN32)
  set_target_properties(ferrule_shared PROPERTIES WINDOWS_EXPORT_ALL_SYMBOLS ON)
elseif(APPLE)
  target_link_options(ferrule_shared PRIVATE "LINKER:-exported_symbol,_ferrule_*")
else()
  target_link_options(ferrule_shared PRIVATE "LINKER:--version-script=${exports}")
endif()
set_target_properties(ferrule_shared PROPERTIES
  EXPORT_NAME c
  OUTPUT_NAME ferrule-c
  VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR}
  LINK_DEPENDS "${exports}")
