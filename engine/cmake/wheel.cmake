# Lays out the wheel of ferrule-engine:
#
#   ferrule.py                  what `import ferrule` finds; it loads the package below
#   _ferrule_engine/ferrule/    the package, with its extension and Highway
#   _ferrule_engine.pth         shows the package to type checkers, which do not run ferrule.py
#
# The distribution `ferrule` has the same package, and more, in ferrule/. pip lets one distribution
# overwrite and delete the files of another, so the two must have no path in common.

set(package _ferrule_engine/ferrule)
install(TARGETS _native LIBRARY DESTINATION ${package} COMPONENT wheel)
install(DIRECTORY python/ferrule/ DESTINATION ${package} COMPONENT wheel PATTERN __pycache__ EXCLUDE)
install(FILES python/loader.py DESTINATION . RENAME ferrule.py COMPONENT wheel)
file(WRITE "${PROJECT_BINARY_DIR}/_ferrule_engine.pth" "_ferrule_engine\n")
install(FILES "${PROJECT_BINARY_DIR}/_ferrule_engine.pth" DESTINATION . COMPONENT wheel)

# Debian has Highway only as a shared library. On macOS and Windows, link a static one.
ferrule_find_package(hwy libhwy-dev)
get_target_property(highway_type hwy::hwy TYPE)
if(LINUX AND highway_type STREQUAL "SHARED_LIBRARY")
  set_target_properties(_native PROPERTIES INSTALL_RPATH "$ORIGIN/lib")
  # A wheel cannot hold symbolic links, so the file takes the name that the extension asks for.
  install(FILES "$<TARGET_FILE:hwy::hwy>" DESTINATION ${package}/lib
          RENAME "$<TARGET_SONAME_FILE_NAME:hwy::hwy>" COMPONENT wheel)
endif()
