# Lays out the wheel of ferrule-engine:
#
#   ferrule.py                  what `import ferrule` finds; it loads the package below
#   _ferrule_engine/ferrule/    the package, with its extension
#   _ferrule_engine.pth         shows the package to type checkers, which do not run ferrule.py
#
# auditwheel then adds Highway in ferrule_engine.libs/; see build_backend.
#
# The distribution `ferrule` has the same package, and more, in ferrule/. pip lets one distribution
# overwrite and delete the files of another, so the two must have no path in common.

set(package _ferrule_engine/ferrule)
install(TARGETS _native LIBRARY DESTINATION ${package} COMPONENT wheel)
install(DIRECTORY python/ferrule/ DESTINATION ${package} COMPONENT wheel PATTERN __pycache__ EXCLUDE)
install(FILES python/loader.py DESTINATION . RENAME ferrule.py COMPONENT wheel)
file(WRITE "${PROJECT_BINARY_DIR}/_ferrule_engine.pth" "_ferrule_engine\n")
install(FILES "${PROJECT_BINARY_DIR}/_ferrule_engine.pth" DESTINATION . COMPONENT wheel)
