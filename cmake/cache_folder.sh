# Prints the cache folder, for CMake and the scripts. The product's own is in src/base/storage.cpp.
printf %s "${FERRULE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/ferrule}"
