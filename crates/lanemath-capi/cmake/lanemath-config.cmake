# find_package(lanemath) defines these targets:
#
#   lanemath::m, lanemath::m_static   the names of libm and libmvec
#   lanemath::c, lanemath::c_static   the functions of lanemath.h

get_filename_component(_lanemath_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

if(NOT TARGET lanemath::m)
  foreach(_lanemath_name m c)
    add_library(lanemath::${_lanemath_name} SHARED IMPORTED)
    set_target_properties(lanemath::${_lanemath_name} PROPERTIES
      IMPORTED_LOCATION "${_lanemath_prefix}/lib/liblanemath_${_lanemath_name}.so"
      IMPORTED_NO_SONAME TRUE)

    add_library(lanemath::${_lanemath_name}_static STATIC IMPORTED)
    set_target_properties(lanemath::${_lanemath_name}_static PROPERTIES
      IMPORTED_LOCATION "${_lanemath_prefix}/lib/liblanemath_${_lanemath_name}.a"
      INTERFACE_LINK_LIBRARIES "m;pthread;dl"
      INTERFACE_LINK_OPTIONS "LINKER:--gc-sections")
  endforeach()

  # For the functions that liblanemath_m leaves to the system, such as those of `long double`.
  set_target_properties(lanemath::m PROPERTIES INTERFACE_LINK_LIBRARIES m)
  set_target_properties(lanemath::c lanemath::c_static PROPERTIES
    INTERFACE_INCLUDE_DIRECTORIES "${_lanemath_prefix}/include")
endif()

unset(_lanemath_name)
unset(_lanemath_prefix)
