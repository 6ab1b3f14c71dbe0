# Finds what the build needs, and names the Debian package that provides whatever is missing.

function(ferrule_report_missing what debian_package)
  message(FATAL_ERROR "Ferrule needs ${what}. On Debian: apt-get install ${debian_package}")
endfunction()

# The remaining arguments are those of find_package.
macro(ferrule_find_package name debian_package)
  find_package(${name} ${ARGN} QUIET)
  if(NOT ${name}_FOUND)
    ferrule_report_missing(${name} "${debian_package}")
  endif()
endmacro()

# For a library that only pkg-config knows. It makes the target PkgConfig::<name>.
function(ferrule_find_module name debian_package module)
  ferrule_find_package(PkgConfig pkgconf)
  pkg_check_modules(${name} QUIET IMPORTED_TARGET GLOBAL ${module})
  if(NOT ${name}_FOUND)
    ferrule_report_missing(${name} "${debian_package}")
  endif()
endfunction()

# The remaining arguments are the names that the program may have.
function(ferrule_require_program what debian_package)
  find_program(ferrule_program NAMES ${ARGN} NO_CACHE)
  if(NOT ferrule_program)
    ferrule_report_missing("${what}" "${debian_package}")
  endif()
endfunction()
