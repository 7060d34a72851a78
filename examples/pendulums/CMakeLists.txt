# Nothing here knows of lanemath. Configure with -DCMAKE_CXX_COMPILER_LAUNCHER="lanemath;cc", and the
# same for each other language. -DCMAKE_CUDA_COMPILER and -DCMAKE_HIP_COMPILER add the GPU programs.
cmake_minimum_required(VERSION 3.21)
project(pendulums CXX Fortran)

add_executable(in_cxx pendulums.cpp)
add_executable(in_fortran pendulums.f90)

if(CMAKE_CUDA_COMPILER)
  enable_language(CUDA)
  add_executable(in_cuda pendulums.cu)
endif()
if(CMAKE_HIP_COMPILER)
  enable_language(HIP)
  add_executable(in_hip pendulums.hip)
endif()
