; European call and put prices: black_scholes.hip, for NVIDIA, with the math written in each of
; the ways that front ends write it.
target triple = "nvptx64-nvidia-cuda"

define ptx_kernel void @black_scholes(ptr addrspace(1) %spots, ptr addrspace(1) %strikes, ptr addrspace(1) %terms,
                                      ptr addrspace(1) %calls, ptr addrspace(1) %puts,
                                      double %rate, double %vol, i32 %n) {
  %block = call i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
  %block_size = call i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
  %thread = call i32 @llvm.nvvm.read.ptx.sreg.tid.x()
  %first = mul i32 %block, %block_size
  %id = add i32 %first, %thread
  %inside = icmp ult i32 %id, %n
  br i1 %inside, label %price, label %done

price:
  %i = zext i32 %id to i64
  %spot_at = getelementptr double, ptr addrspace(1) %spots, i64 %i
  %strike_at = getelementptr double, ptr addrspace(1) %strikes, i64 %i
  %years_at = getelementptr double, ptr addrspace(1) %terms, i64 %i
  %spot = load double, ptr addrspace(1) %spot_at
  %strike = load double, ptr addrspace(1) %strike_at
  %years = load double, ptr addrspace(1) %years_at

  ; d1 = (log(spot / strike) + (rate + vol² / 2) · years) / spread, and d2 = d1 - spread
  %root = call double @llvm.sqrt.f64(double %years)
  %spread = fmul double %vol, %root
  %ratio = fdiv double %spot, %strike
  %moneyness = call double @llvm.log.f64(double %ratio)
  %half_vol = fmul double %vol, 0.5
  %half_variance = fmul double %half_vol, %vol
  %drift_rate = fadd double %rate, %half_variance
  %drift = fmul double %drift_rate, %years
  %distance = fadd double %moneyness, %drift
  %d1 = fdiv double %distance, %spread
  %d2 = fsub double %d1, %spread

  ; The strike's present value
  %minus_rate = fneg double %rate
  %decay = fmul double %minus_rate, %years
  %discount = call double @__nv_exp(double %decay)
  %present = fmul double %strike, %discount

  %n1 = call double @normal_cdf(double %d1)
  %n2 = call double @normal_cdf(double %d2)
  %call_gain = fmul double %spot, %n1
  %call_cost = fmul double %present, %n2
  %call = fsub double %call_gain, %call_cost
  %call_at = getelementptr double, ptr addrspace(1) %calls, i64 %i
  store double %call, ptr addrspace(1) %call_at

  %minus_d1 = fneg double %d1
  %minus_d2 = fneg double %d2
  %m1 = call double @normal_cdf(double %minus_d1)
  %m2 = call double @normal_cdf(double %minus_d2)
  %put_gain = fmul double %present, %m2
  %put_cost = fmul double %spot, %m1
  %put = fsub double %put_gain, %put_cost
  %put_at = getelementptr double, ptr addrspace(1) %puts, i64 %i
  store double %put, ptr addrspace(1) %put_at
  br label %done

done:
  ret void
}

; erfc(-x / √2) / 2
define internal double @normal_cdf(double %x) {
  %scaled = fmul double %x, -0.7071067811865476
  %twice = call double @erfc(double %scaled)
  %p = fmul double %twice, 0.5
  ret double %p
}

declare i32 @llvm.nvvm.read.ptx.sreg.ctaid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.ntid.x()
declare i32 @llvm.nvvm.read.ptx.sreg.tid.x()
declare double @llvm.sqrt.f64(double)
declare double @llvm.log.f64(double)
declare double @__nv_exp(double)
declare double @erfc(double)
