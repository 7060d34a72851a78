// As floats.cu, in OpenCL C.
kernel void singles(global const float *in, global float *out) {
    float x = in[get_global_id(0)], y = in[1];
    *out++ = exp(x);                  // exp x
    *out++ = sqrt(y);                 // sqrt y
    *out++ = x / y;                   // div_rte x y
    *out++ = pow(x, 2.0f);            // pow x 2
    *out++ = log(7.0f);               // log 7
    *out++ = sinh((float2)(x, y)).y;  // sinh y
    *out++ = native_sin(x);           // sin x
    *out++ = half_exp(x);             // exp x
}
