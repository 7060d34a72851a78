// A damped wave. It asks the hardware for its index, since get_global_id needs ROCm's own libraries.
kernel void decay(global float *time, float rate, float omega) {
  unsigned i = __builtin_amdgcn_workitem_id_x();
  time[i] = exp(-rate * time[i]) * sin(omega * time[i]);
}
