# Nothing here knows of lanemath. Configure with -DCMAKE_CXX_COMPILER_LAUNCHER="lanemath;cc", and the
# same for Fortran and CUDA.
cmake_minimum_required(VERSION 3.18)
project(pendulums CXX Fortran)

add_executable(in_cxx pendulums.cpp)
add_executable(in_fortran pendulums.f90)

include(CheckLanguage)
check_language(CUDA)
if(CMAKE_CUDA_COMPILER)
  enable_language(CUDA)
  add_executable(in_cuda pendulums.cu)
endif()
