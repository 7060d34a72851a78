# Written by scripts/regenerate.

import numpy as np

__version__: str
_TIERS: list[str]

def _library(
    calls: list[tuple[str, str, str]],
    is_amd: bool,
    processor: str,
    llvm_major: int,
    tier: str,
) -> tuple[str, list[str]]: ...
def _approximation(mnemonic: str) -> tuple[bool, str | None]: ...

exp: np.ufunc
"""exp(x) -> y

Returns eˣ.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 4 ULP
"""

exp2: np.ufunc
"""exp2(x) -> y

Returns 2ˣ.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

exp10: np.ufunc
"""exp10(x) -> y

Returns 10ˣ.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

expm1: np.ufunc
"""expm1(x) -> y

Returns eˣ - 1, accurately also for a small x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

exp2m1: np.ufunc
"""exp2m1(x) -> y

Returns 2ˣ - 1, accurately also for a small x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

exp10m1: np.ufunc
"""exp10m1(x) -> y

Returns 10ˣ - 1, accurately also for a small x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

log: np.ufunc
"""log(x) -> y

Returns the natural logarithm of x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 4 ULP
"""

log2: np.ufunc
"""log2(x) -> y

Returns the logarithm of x to base 2.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

log10: np.ufunc
"""log10(x) -> y

Returns the logarithm of x to base 10.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

log1p: np.ufunc
"""log1p(x) -> y

Returns log(1 + x), accurately also for a small x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

log2p1: np.ufunc
"""log2p1(x) -> y

Returns the logarithm of 1 + x to base 2, accurately also for a small x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

log10p1: np.ufunc
"""log10p1(x) -> y

Returns the logarithm of 1 + x to base 10, accurately also for a small x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

pow: np.ufunc
"""pow(x, y) -> z

Returns x to the power y. For y = 2, -1 and ½ it has the bits of x·x, 1/x and √x.

float16, bfloat16: ≤ 0.51 ULP
float32, float64: < 1 ULP
complex64, complex128: ≤ 4 ULP of the larger part, times max(abs(w log z) / 1024, 1)
"""

power: np.ufunc
"""pow(x, y) -> z

Returns x to the power y. For y = 2, -1 and ½ it has the bits of x·x, 1/x and √x.

float16, bfloat16: ≤ 0.51 ULP
float32, float64: < 1 ULP
complex64, complex128: ≤ 4 ULP of the larger part, times max(abs(w log z) / 1024, 1)
"""

powr: np.ufunc
"""powr(x, y) -> z

Returns exp(y·log x): x to the power y, but a NaN for any x < 0, and for 0⁰, ∞⁰ and 1^∞.

float16, bfloat16: ≤ 0.51 ULP
float32, float64: < 1 ULP
"""

pown: np.ufunc
"""pown(x, n) -> y

Returns x to the integer power n.

float16, bfloat16: ≤ 0.51 ULP
float32, float64: < 1 ULP
"""

rootn: np.ufunc
"""rootn(x, n) -> y

Returns the n-th root of x: a NaN if n is 0, or if n is even and x is negative.

float16, bfloat16: ≤ 0.51 ULP
float32, float64: < 1 ULP
"""

sqrt: np.ufunc
"""sqrt(x) -> y

Returns the square root of x.

float16, bfloat16, float32, float64: correctly rounded
complex64, complex128: ≤ 4 ULP
"""

rsqrt: np.ufunc
"""rsqrt(x) -> y

Returns 1/√x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

cbrt: np.ufunc
"""cbrt(x) -> y

Returns the cube root of x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

rcbrt: np.ufunc
"""rcbrt(x) -> y

Returns 1/∛x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

hypot: np.ufunc
"""hypot(x, y) -> length

Returns √(x² + y²), with no overflow or underflow on the way. It is ∞ if any argument is infinite.

float16, bfloat16: ≤ 0.51 ULP
float32, float64: < 1 ULP
"""

rhypot: np.ufunc
"""rhypot(x, y) -> reciprocal

Returns 1/√(x² + y²), with no overflow or underflow on the way. It is 0 if any argument is infinite.

float16, bfloat16: ≤ 0.51 ULP
float32, float64: < 1 ULP
"""

len3: np.ufunc
"""len3(x, y, z) -> length

Returns √(x² + y² + z²), with no overflow or underflow on the way. It is ∞ if any argument is infinite.

float16, bfloat16: ≤ 0.51 ULP
float32, float64: < 1 ULP
"""

rlen3: np.ufunc
"""rlen3(x, y, z) -> reciprocal

Returns 1/√(x² + y² + z²), with no overflow or underflow on the way. It is 0 if any argument is infinite.

float16, bfloat16: ≤ 0.51 ULP
float32, float64: < 1 ULP
"""

len4: np.ufunc
"""len4(x, y, z, w) -> length

Returns √(x² + y² + z² + w²), with no overflow or underflow on the way. It is ∞ if any argument is infinite.

float16, bfloat16: ≤ 0.51 ULP
float32, float64: < 1 ULP
"""

rlen4: np.ufunc
"""rlen4(x, y, z, w) -> reciprocal

Returns 1/√(x² + y² + z² + w²), with no overflow or underflow on the way. It is 0 if any argument is infinite.

float16, bfloat16: ≤ 0.51 ULP
float32, float64: < 1 ULP
"""

sin: np.ufunc
"""sin(x) -> y

Returns the sine of x radians.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 4 ULP
"""

cos: np.ufunc
"""cos(x) -> y

Returns the cosine of x radians.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 4 ULP
"""

sincos: np.ufunc
"""sincos(x) -> sine, cosine

Returns the sine and the cosine of x radians, with the bits of `sin` and `cos`.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

tan: np.ufunc
"""tan(x) -> y

Returns the tangent of x radians.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 8 ULP, and ≤ 4 ULP of the larger part
"""

sinpi: np.ufunc
"""sinpi(x) -> y

Returns the sine of πx.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

cospi: np.ufunc
"""cospi(x) -> y

Returns the cosine of πx.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

sincospi: np.ufunc
"""sincospi(x) -> sine, cosine

Returns the sine and the cosine of πx, with the bits of `sinpi` and `cospi`.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

tanpi: np.ufunc
"""tanpi(x) -> y

Returns the tangent of πx.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

asin: np.ufunc
"""asin(x) -> angle

Returns the angle from -π/2 to π/2 whose sine is x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 6 ULP, and ≤ 4 ULP of the larger part
"""

arcsin: np.ufunc
"""asin(x) -> angle

Returns the angle from -π/2 to π/2 whose sine is x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 6 ULP, and ≤ 4 ULP of the larger part
"""

acos: np.ufunc
"""acos(x) -> angle

Returns the angle from 0 to π whose cosine is x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 6 ULP, and ≤ 4 ULP of the larger part
"""

arccos: np.ufunc
"""acos(x) -> angle

Returns the angle from 0 to π whose cosine is x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 6 ULP, and ≤ 4 ULP of the larger part
"""

atan: np.ufunc
"""atan(x) -> angle

Returns the angle from -π/2 to π/2 whose tangent is x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 4 ULP
"""

arctan: np.ufunc
"""atan(x) -> angle

Returns the angle from -π/2 to π/2 whose tangent is x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 4 ULP
"""

atan2: np.ufunc
"""atan2(y, x) -> angle

Returns the angle from -π to π between the positive x axis and the point (x, y).

float16, bfloat16: ≤ 0.51 ULP
float32, float64: < 1 ULP
"""

arctan2: np.ufunc
"""atan2(y, x) -> angle

Returns the angle from -π to π between the positive x axis and the point (x, y).

float16, bfloat16: ≤ 0.51 ULP
float32, float64: < 1 ULP
"""

asinpi: np.ufunc
"""asinpi(x) -> angle

Returns asin(x)/π.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

acospi: np.ufunc
"""acospi(x) -> angle

Returns acos(x)/π.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

atanpi: np.ufunc
"""atanpi(x) -> angle

Returns atan(x)/π.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

atan2pi: np.ufunc
"""atan2pi(y, x) -> angle

Returns atan2(y, x)/π.

float16, bfloat16: ≤ 0.51 ULP
float32, float64: < 1 ULP
"""

sinh: np.ufunc
"""sinh(x) -> y

Returns the hyperbolic sine of x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 4 ULP
"""

cosh: np.ufunc
"""cosh(x) -> y

Returns the hyperbolic cosine of x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 4 ULP
"""

tanh: np.ufunc
"""tanh(x) -> y

Returns the hyperbolic tangent of x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 8 ULP, and ≤ 4 ULP of the larger part
"""

asinh: np.ufunc
"""asinh(x) -> y

Returns the inverse hyperbolic sine of x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 6 ULP, and ≤ 4 ULP of the larger part
"""

arcsinh: np.ufunc
"""asinh(x) -> y

Returns the inverse hyperbolic sine of x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 6 ULP, and ≤ 4 ULP of the larger part
"""

acosh: np.ufunc
"""acosh(x) -> y

Returns the inverse hyperbolic cosine of x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 6 ULP, and ≤ 4 ULP of the larger part
"""

arccosh: np.ufunc
"""acosh(x) -> y

Returns the inverse hyperbolic cosine of x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 6 ULP, and ≤ 4 ULP of the larger part
"""

atanh: np.ufunc
"""atanh(x) -> y

Returns the inverse hyperbolic tangent of x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 4 ULP
"""

arctanh: np.ufunc
"""atanh(x) -> y

Returns the inverse hyperbolic tangent of x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
complex64, complex128: ≤ 4 ULP
"""

erf: np.ufunc
"""erf(x) -> y

Returns the error function of x.

float16, bfloat16: correctly rounded
float32, float64: < 1 ULP
"""

erfc: np.ufunc
"""erfc(x) -> y

Returns 1 - erf(x), without losing accuracy where that is small.

float16, bfloat16: correctly rounded
float32, float64: ≤ 2 ULP
"""

erfcx: np.ufunc
"""erfcx(x) -> y

Returns exp(x²)·erfc(x), without overflow or underflow on the way.

float16, bfloat16: correctly rounded
float32, float64: ≤ 2 ULP
"""

erfinv: np.ufunc
"""erfinv(x) -> y

Returns the y with erf(y) = x.

float16, bfloat16: correctly rounded
float32, float64: ≤ 2 ULP
"""

erfcinv: np.ufunc
"""erfcinv(x) -> y

Returns the y with erfc(y) = x.

float16, bfloat16: correctly rounded
float32, float64: ≤ 2 ULP
"""

ncdf: np.ufunc
"""ncdf(x) -> y

Returns the probability that a standard normal variable is at most x.

float16, bfloat16: correctly rounded
float32, float64: ≤ 2 ULP
"""

ncdfinv: np.ufunc
"""ncdfinv(x) -> y

Returns the y with ncdf(y) = x: the quantile of the standard normal distribution.

float16, bfloat16: correctly rounded
float32, float64: ≤ 2 ULP
"""

fabs: np.ufunc
"""fabs(x) -> y

Returns the magnitude of x.

float16, bfloat16, float32, float64: exact
"""

copysign: np.ufunc
"""copysign(x, y) -> z

Returns the magnitude of x with the sign of y.

float16, bfloat16, float32, float64: exact
"""

fdim: np.ufunc
"""fdim(x, y) -> z

Returns x - y, or +0 if x ≤ y.

float16, bfloat16, float32, float64: correctly rounded
"""

fma: np.ufunc
"""fma(x, y, z) -> w

Returns x·y + z, rounded once.

float16, bfloat16, float32, float64: correctly rounded
"""

nextafter: np.ufunc
"""nextafter(x, y) -> z

Returns the neighbour of x on the side of y, or y if they are equal.

float16, bfloat16, float32, float64: exact
"""

pred: np.ufunc
"""pred(x) -> y

Returns the greatest number below x. -∞ stays.

float16, bfloat16, float32, float64: exact
"""

succ: np.ufunc
"""succ(x) -> y

Returns the least number above x. +∞ stays.

float16, bfloat16, float32, float64: exact
"""

fmin: np.ufunc
"""fmin(x, y) -> z

Returns the lesser of x and y. -0 is less than +0, and a NaN is ignored.

float16, bfloat16, float32, float64: exact
"""

fmax: np.ufunc
"""fmax(x, y) -> z

Returns the greater of x and y. +0 is greater than -0, and a NaN is ignored.

float16, bfloat16, float32, float64: exact
"""

minimum: np.ufunc
"""minimum(x, y) -> z

Returns the lesser of x and y, or a NaN if either is one. -0 is less than +0.

float16, bfloat16, float32, float64: exact
"""

maximum: np.ufunc
"""maximum(x, y) -> z

Returns the greater of x and y, or a NaN if either is one. +0 is greater than -0.

float16, bfloat16, float32, float64: exact
"""

minimum_number: np.ufunc
"""minimum_number(x, y) -> z

Returns `fmin(x, y)`, which is IEEE 754's `minimumNumber`.

float16, bfloat16, float32, float64: exact
"""

maximum_number: np.ufunc
"""maximum_number(x, y) -> z

Returns `fmax(x, y)`, which is IEEE 754's `maximumNumber`.

float16, bfloat16, float32, float64: exact
"""

minmag: np.ufunc
"""minmag(x, y) -> z

Returns whichever of x and y has the lesser magnitude, or else `fmin(x, y)`.

float16, bfloat16, float32, float64: exact
"""

maxmag: np.ufunc
"""maxmag(x, y) -> z

Returns whichever of x and y has the greater magnitude, or else `fmax(x, y)`.

float16, bfloat16, float32, float64: exact
"""

med3: np.ufunc
"""med3(x, y, z) -> w

Returns the median of x, y and z. -0 is less than +0. If one is a NaN, returns `fmin` of the others.

float16, bfloat16, float32, float64: exact
"""

clamp: np.ufunc
"""clamp(x, lo, hi) -> y

Returns `fmin(fmax(x, lo), hi)`, so a NaN in x becomes lo.

float16, bfloat16, float32, float64: exact
"""

ceil: np.ufunc
"""ceil(x) -> y

Returns the least integer that is not below x.

float16, bfloat16, float32, float64: exact
"""

floor: np.ufunc
"""floor(x) -> y

Returns the greatest integer that is not above x.

float16, bfloat16, float32, float64: exact
"""

trunc: np.ufunc
"""trunc(x) -> y

Returns x without its fraction.

float16, bfloat16, float32, float64: exact
"""

rint: np.ufunc
"""rint(x) -> y

Returns the integer nearest to x, and the even one on a tie.

float16, bfloat16, float32, float64: exact
"""

nearbyint: np.ufunc
"""nearbyint(x) -> y

Returns `rint(x)`.

float16, bfloat16, float32, float64: exact
"""

round: np.ufunc
"""round(x) -> y

Returns the integer nearest to x, and the one further from zero on a tie.

This is C's. `numpy.round` takes halves to even, as `rint` does.

float16, bfloat16, float32, float64: exact
"""

modf: np.ufunc
"""modf(x) -> fraction, integer

Returns the fraction and the integer part of x, both with its sign.

float16, bfloat16, float32, float64: exact
"""

fract: np.ufunc
"""fract(x) -> fraction, integer

Returns x - ⌊x⌋, rounded but kept below 1, and ⌊x⌋. The fraction of ±0 and ±∞ is ±0.

float16, bfloat16, float32, float64: exact
"""

fmod: np.ufunc
"""fmod(x, y) -> z

Returns the remainder of x/y with the sign of x.

float16, bfloat16, float32, float64: exact
"""

remainder: np.ufunc
"""remainder(x, y) -> z

Returns x - n·y, where n is the integer nearest to x/y, and even on a tie.

This is C's and `math.remainder`. `numpy.remainder` is `x % y`.

float16, bfloat16, float32, float64: exact
"""

remquo: np.ufunc
"""remquo(x, y) -> z, quotient

Returns `remainder(x, y)`, and the low 7 bits of its |n| with the sign of x/y. Beside a NaN they are 0.

float16, bfloat16, float32, float64: exact
"""

ldexp: np.ufunc
"""ldexp(x, n) -> y

Returns x·2ⁿ.

float16, bfloat16, float32, float64: correctly rounded
"""

scalbn: np.ufunc
"""scalbn(x, n) -> y

Returns `ldexp(x, n)`.

float16, bfloat16, float32, float64: correctly rounded
"""

scalb: np.ufunc
"""scalb(x, y) -> z

Returns x·2ⁿ, where n is `rint(y)`. 0·2^∞ and ∞·2^-∞ are NaN.

float16, bfloat16, float32, float64: correctly rounded
"""

frexp: np.ufunc
"""frexp(x) -> fraction, exponent

Returns m and e such that x = m·2ᵉ and 0.5 ≤ |m| < 1. A zero, an infinity or a NaN gives itself and 0.

float16, bfloat16, float32, float64: exact
"""

ilogb: np.ufunc
"""ilogb(x) -> exponent

Returns ⌊log₂|x|⌋. A zero gives `i32::MIN`, and an infinity or a NaN gives `i32::MAX`.

float16, bfloat16, float32, float64: exact
"""

logb: np.ufunc
"""logb(x) -> y

Returns ⌊log₂|x|⌋ as a float. A zero gives -∞.

float16, bfloat16, float32, float64: exact
"""

isnan: np.ufunc
"""isnan(x) -> answer

Returns whether x is a NaN.

float16, bfloat16, float32, float64: exact
"""

isinf: np.ufunc
"""isinf(x) -> answer

Returns whether x is infinite.

float16, bfloat16, float32, float64: exact
"""

isfinite: np.ufunc
"""isfinite(x) -> answer

Returns whether x is neither infinite nor a NaN.

float16, bfloat16, float32, float64: exact
"""

isnormal: np.ufunc
"""isnormal(x) -> answer

Returns whether x is finite, and neither zero nor subnormal.

float16, bfloat16, float32, float64: exact
"""

signbit: np.ufunc
"""signbit(x) -> answer

Returns whether the sign bit of x is set.

float16, bfloat16, float32, float64: exact
"""

fpclassify: np.ufunc
"""fpclassify(x) -> class

Returns 0 for a NaN, 1 for an infinity, 2 for a zero, 3 for a subnormal and 4 for a normal number.

float16, bfloat16, float32, float64: exact
"""

add_rte: np.ufunc
"""add_rte(x, y) -> z

Returns x + y, rounded to nearest. No compiler fuses it with another operation.

float16, bfloat16, float32, float64: correctly rounded
"""

add_rtp: np.ufunc
"""add_rtp(x, y) -> z

Returns x + y, rounded up.

float16, bfloat16, float32, float64: rounded up
"""

add_rtn: np.ufunc
"""add_rtn(x, y) -> z

Returns x + y, rounded down.

float16, bfloat16, float32, float64: rounded down
"""

add_rtz: np.ufunc
"""add_rtz(x, y) -> z

Returns x + y, rounded toward zero.

float16, bfloat16, float32, float64: rounded toward zero
"""

sub_rte: np.ufunc
"""sub_rte(x, y) -> z

Returns x - y, rounded to nearest. No compiler fuses it with another operation.

float16, bfloat16, float32, float64: correctly rounded
"""

sub_rtp: np.ufunc
"""sub_rtp(x, y) -> z

Returns x - y, rounded up.

float16, bfloat16, float32, float64: rounded up
"""

sub_rtn: np.ufunc
"""sub_rtn(x, y) -> z

Returns x - y, rounded down.

float16, bfloat16, float32, float64: rounded down
"""

sub_rtz: np.ufunc
"""sub_rtz(x, y) -> z

Returns x - y, rounded toward zero.

float16, bfloat16, float32, float64: rounded toward zero
"""

mul_rte: np.ufunc
"""mul_rte(x, y) -> z

Returns x·y, rounded to nearest. No compiler fuses it with another operation.

float16, bfloat16, float32, float64: correctly rounded
"""

mul_rtp: np.ufunc
"""mul_rtp(x, y) -> z

Returns x·y, rounded up.

float16, bfloat16, float32, float64: rounded up
"""

mul_rtn: np.ufunc
"""mul_rtn(x, y) -> z

Returns x·y, rounded down.

float16, bfloat16, float32, float64: rounded down
"""

mul_rtz: np.ufunc
"""mul_rtz(x, y) -> z

Returns x·y, rounded toward zero.

float16, bfloat16, float32, float64: rounded toward zero
"""

div_rte: np.ufunc
"""div_rte(x, y) -> z

Returns x/y, rounded to nearest.

float16, bfloat16, float32, float64: correctly rounded
"""

div_rtp: np.ufunc
"""div_rtp(x, y) -> z

Returns x/y, rounded up.

float16, bfloat16, float32, float64: rounded up
"""

div_rtn: np.ufunc
"""div_rtn(x, y) -> z

Returns x/y, rounded down.

float16, bfloat16, float32, float64: rounded down
"""

div_rtz: np.ufunc
"""div_rtz(x, y) -> z

Returns x/y, rounded toward zero.

float16, bfloat16, float32, float64: rounded toward zero
"""

rcp_rte: np.ufunc
"""rcp_rte(x) -> y

Returns 1/x, rounded to nearest.

float16, bfloat16, float32, float64: correctly rounded
"""

rcp_rtp: np.ufunc
"""rcp_rtp(x) -> y

Returns 1/x, rounded up.

float16, bfloat16, float32, float64: rounded up
"""

rcp_rtn: np.ufunc
"""rcp_rtn(x) -> y

Returns 1/x, rounded down.

float16, bfloat16, float32, float64: rounded down
"""

rcp_rtz: np.ufunc
"""rcp_rtz(x) -> y

Returns 1/x, rounded toward zero.

float16, bfloat16, float32, float64: rounded toward zero
"""

sqrt_rte: np.ufunc
"""sqrt_rte(x) -> y

Returns √x, rounded to nearest.

float16, bfloat16, float32, float64: correctly rounded
"""

sqrt_rtp: np.ufunc
"""sqrt_rtp(x) -> y

Returns √x, rounded up.

float16, bfloat16, float32, float64: rounded up
"""

sqrt_rtn: np.ufunc
"""sqrt_rtn(x) -> y

Returns √x, rounded down.

float16, bfloat16, float32, float64: rounded down
"""

sqrt_rtz: np.ufunc
"""sqrt_rtz(x) -> y

Returns √x, rounded toward zero.

float16, bfloat16, float32, float64: rounded toward zero
"""

fma_rte: np.ufunc
"""fma_rte(x, y, z) -> w

Returns x·y + z, rounded to nearest.

float16, bfloat16, float32, float64: correctly rounded
"""

fma_rtp: np.ufunc
"""fma_rtp(x, y, z) -> w

Returns x·y + z, rounded up.

float16, bfloat16, float32, float64: rounded up
"""

fma_rtn: np.ufunc
"""fma_rtn(x, y, z) -> w

Returns x·y + z, rounded down.

float16, bfloat16, float32, float64: rounded down
"""

fma_rtz: np.ufunc
"""fma_rtz(x, y, z) -> w

Returns x·y + z, rounded toward zero.

float16, bfloat16, float32, float64: rounded toward zero
"""

rsqrt_rte: np.ufunc
"""rsqrt_rte(x) -> y

Returns 1/√x, rounded to nearest.

float16, bfloat16, float32: correctly rounded
"""

to_f32_rte: np.ufunc
"""to_f32_rte(x) -> y

Returns x as an `f32`, rounded to nearest.

float64: correctly rounded
"""

to_f32_rtp: np.ufunc
"""to_f32_rtp(x) -> y

Returns x as an `f32`, rounded up.

float64: rounded up
"""

to_f32_rtn: np.ufunc
"""to_f32_rtn(x) -> y

Returns x as an `f32`, rounded down.

float64: rounded down
"""

to_f32_rtz: np.ufunc
"""to_f32_rtz(x) -> y

Returns x as an `f32`, rounded toward zero.

float64: rounded toward zero
"""

to_f16_rte: np.ufunc
"""to_f16_rte(x) -> y

Returns x as an `f16`, rounded to nearest.

float32, float64: correctly rounded
"""

to_f16_rtp: np.ufunc
"""to_f16_rtp(x) -> y

Returns x as an `f16`, rounded up.

float32, float64: rounded up
"""

to_f16_rtn: np.ufunc
"""to_f16_rtn(x) -> y

Returns x as an `f16`, rounded down.

float32, float64: rounded down
"""

to_f16_rtz: np.ufunc
"""to_f16_rtz(x) -> y

Returns x as an `f16`, rounded toward zero.

float32, float64: rounded toward zero
"""

to_i32_rte: np.ufunc
"""to_i32_rte(x) -> n

Returns x as an `i32`, rounded to nearest. It saturates. A NaN gives 0 from `f32`, and `i32::MIN` from `f64`.

float32, float64: correctly rounded
"""

to_i32_rtp: np.ufunc
"""to_i32_rtp(x) -> n

Returns x as an `i32`, rounded up. It saturates. A NaN gives 0 from `f32`, and `i32::MIN` from `f64`.

float32, float64: rounded up
"""

to_i32_rtn: np.ufunc
"""to_i32_rtn(x) -> n

Returns x as an `i32`, rounded down. It saturates. A NaN gives 0 from `f32`, and `i32::MIN` from `f64`.

float32, float64: rounded down
"""

to_i32_rtz: np.ufunc
"""to_i32_rtz(x) -> n

Returns x as an `i32`, rounded toward zero. It saturates. A NaN gives 0 from `f32`, and `i32::MIN` from `f64`.

float32, float64: rounded toward zero
"""

to_u32_rte: np.ufunc
"""to_u32_rte(x) -> n

Returns x as a `u32`, rounded to nearest. It saturates. A NaN gives 0 from `f32`, and 2³¹ from `f64`.

float32, float64: correctly rounded
"""

to_u32_rtp: np.ufunc
"""to_u32_rtp(x) -> n

Returns x as a `u32`, rounded up. It saturates. A NaN gives 0 from `f32`, and 2³¹ from `f64`.

float32, float64: rounded up
"""

to_u32_rtn: np.ufunc
"""to_u32_rtn(x) -> n

Returns x as a `u32`, rounded down. It saturates. A NaN gives 0 from `f32`, and 2³¹ from `f64`.

float32, float64: rounded down
"""

to_u32_rtz: np.ufunc
"""to_u32_rtz(x) -> n

Returns x as a `u32`, rounded toward zero. It saturates. A NaN gives 0 from `f32`, and 2³¹ from `f64`.

float32, float64: rounded toward zero
"""

to_i64_rte: np.ufunc
"""to_i64_rte(x) -> n

Returns x as an `i64`, rounded to nearest. It saturates. A NaN gives `i64::MIN`.

float32, float64: correctly rounded
"""

to_i64_rtp: np.ufunc
"""to_i64_rtp(x) -> n

Returns x as an `i64`, rounded up. It saturates. A NaN gives `i64::MIN`.

float32, float64: rounded up
"""

to_i64_rtn: np.ufunc
"""to_i64_rtn(x) -> n

Returns x as an `i64`, rounded down. It saturates. A NaN gives `i64::MIN`.

float32, float64: rounded down
"""

to_i64_rtz: np.ufunc
"""to_i64_rtz(x) -> n

Returns x as an `i64`, rounded toward zero. It saturates. A NaN gives `i64::MIN`.

float32, float64: rounded toward zero
"""

to_u64_rte: np.ufunc
"""to_u64_rte(x) -> n

Returns x as a `u64`, rounded to nearest. It saturates. A NaN gives 2⁶³.

float32, float64: correctly rounded
"""

to_u64_rtp: np.ufunc
"""to_u64_rtp(x) -> n

Returns x as a `u64`, rounded up. It saturates. A NaN gives 2⁶³.

float32, float64: rounded up
"""

to_u64_rtn: np.ufunc
"""to_u64_rtn(x) -> n

Returns x as a `u64`, rounded down. It saturates. A NaN gives 2⁶³.

float32, float64: rounded down
"""

to_u64_rtz: np.ufunc
"""to_u64_rtz(x) -> n

Returns x as a `u64`, rounded toward zero. It saturates. A NaN gives 2⁶³.

float32, float64: rounded toward zero
"""

from_i32_rte: np.ufunc
"""from_i32_rte(n) -> x

Returns n as a float, rounded to nearest.

float32, float64: correctly rounded
"""

from_i32_rtp: np.ufunc
"""from_i32_rtp(n) -> x

Returns n as a float, rounded up.

float32, float64: rounded up
"""

from_i32_rtn: np.ufunc
"""from_i32_rtn(n) -> x

Returns n as a float, rounded down.

float32, float64: rounded down
"""

from_i32_rtz: np.ufunc
"""from_i32_rtz(n) -> x

Returns n as a float, rounded toward zero.

float32, float64: rounded toward zero
"""

from_u32_rte: np.ufunc
"""from_u32_rte(n) -> x

Returns n as a float, rounded to nearest.

float32, float64: correctly rounded
"""

from_u32_rtp: np.ufunc
"""from_u32_rtp(n) -> x

Returns n as a float, rounded up.

float32, float64: rounded up
"""

from_u32_rtn: np.ufunc
"""from_u32_rtn(n) -> x

Returns n as a float, rounded down.

float32, float64: rounded down
"""

from_u32_rtz: np.ufunc
"""from_u32_rtz(n) -> x

Returns n as a float, rounded toward zero.

float32, float64: rounded toward zero
"""

from_i64_rte: np.ufunc
"""from_i64_rte(n) -> x

Returns n as a float, rounded to nearest.

float32, float64: correctly rounded
"""

from_i64_rtp: np.ufunc
"""from_i64_rtp(n) -> x

Returns n as a float, rounded up.

float32, float64: rounded up
"""

from_i64_rtn: np.ufunc
"""from_i64_rtn(n) -> x

Returns n as a float, rounded down.

float32, float64: rounded down
"""

from_i64_rtz: np.ufunc
"""from_i64_rtz(n) -> x

Returns n as a float, rounded toward zero.

float32, float64: rounded toward zero
"""

from_u64_rte: np.ufunc
"""from_u64_rte(n) -> x

Returns n as a float, rounded to nearest.

float32, float64: correctly rounded
"""

from_u64_rtp: np.ufunc
"""from_u64_rtp(n) -> x

Returns n as a float, rounded up.

float32, float64: rounded up
"""

from_u64_rtn: np.ufunc
"""from_u64_rtn(n) -> x

Returns n as a float, rounded down.

float32, float64: rounded down
"""

from_u64_rtz: np.ufunc
"""from_u64_rtz(n) -> x

Returns n as a float, rounded toward zero.

float32, float64: rounded toward zero
"""

cabs: np.ufunc
"""cabs(z) -> y

Returns the modulus of z.

complex64, complex128: < 1 ULP
"""

carg: np.ufunc
"""carg(z) -> y

Returns the argument of z, from -π to π.

complex64, complex128: < 1 ULP
"""

cproj: np.ufunc
"""cproj(z) -> w

Returns z, or ∞ ± 0i if a part of z is infinite. The zero has the sign of the imaginary part, and a NaN counts as positive.

complex64, complex128: exact
"""

cmul: np.ufunc
"""cmul(z, w) -> p

Returns z times w. Each part has the sign of the exact one, and an infinity times a number other than zero is infinite.

complex64, complex128: ≤ 2 ULP
"""

cdiv: np.ufunc
"""cdiv(z, w) -> q

Returns z divided by w.

complex64, complex128: ≤ 4 ULP
"""

cpow: np.ufunc
"""cpow(z, w) -> p

Returns z to the power w, cut along the negative real axis of z. It is 1 for w = 0, whatever z is.

complex64, complex128: ≤ 4 ULP of the larger part, times max(abs(w log z) / 1024, 1)
"""

cexp: np.ufunc
"""cexp(z) -> w

Returns e to the power z.

complex64, complex128: ≤ 4 ULP
"""

clog: np.ufunc
"""clog(z) -> w

Returns the natural logarithm of z, cut along the negative real axis.

complex64, complex128: ≤ 4 ULP
"""

csqrt: np.ufunc
"""csqrt(z) -> w

Returns the square root of z, cut along the negative real axis.

complex64, complex128: ≤ 4 ULP
"""

csin: np.ufunc
"""csin(z) -> w

Returns the sine of z.

complex64, complex128: ≤ 4 ULP
"""

ccos: np.ufunc
"""ccos(z) -> w

Returns the cosine of z.

complex64, complex128: ≤ 4 ULP
"""

ctan: np.ufunc
"""ctan(z) -> w

Returns the tangent of z.

complex64, complex128: ≤ 8 ULP, and ≤ 4 ULP of the larger part
"""

csinh: np.ufunc
"""csinh(z) -> w

Returns the hyperbolic sine of z.

complex64, complex128: ≤ 4 ULP
"""

ccosh: np.ufunc
"""ccosh(z) -> w

Returns the hyperbolic cosine of z.

complex64, complex128: ≤ 4 ULP
"""

ctanh: np.ufunc
"""ctanh(z) -> w

Returns the hyperbolic tangent of z.

complex64, complex128: ≤ 8 ULP, and ≤ 4 ULP of the larger part
"""

casin: np.ufunc
"""casin(z) -> w

Returns the inverse sine of z, cut along the real axis outside -1 to 1.

complex64, complex128: ≤ 6 ULP, and ≤ 4 ULP of the larger part
"""

cacos: np.ufunc
"""cacos(z) -> w

Returns the inverse cosine of z, cut along the real axis outside -1 to 1.

complex64, complex128: ≤ 6 ULP, and ≤ 4 ULP of the larger part
"""

catan: np.ufunc
"""catan(z) -> w

Returns the inverse tangent of z, cut along the imaginary axis outside -i to i.

complex64, complex128: ≤ 4 ULP
"""

casinh: np.ufunc
"""casinh(z) -> w

Returns the inverse hyperbolic sine of z, cut along the imaginary axis outside -i to i.

complex64, complex128: ≤ 6 ULP, and ≤ 4 ULP of the larger part
"""

cacosh: np.ufunc
"""cacosh(z) -> w

Returns the inverse hyperbolic cosine of z, cut along the real axis below 1.

complex64, complex128: ≤ 6 ULP, and ≤ 4 ULP of the larger part
"""

catanh: np.ufunc
"""catanh(z) -> w

Returns the inverse hyperbolic tangent of z, cut along the real axis outside -1 to 1.

complex64, complex128: ≤ 4 ULP
"""

tgamma: np.ufunc
"""tgamma(x) -> y

Returns Γ(x). It is exact wherever it is a factorial that the type holds.

float16, bfloat16: correctly rounded
float32, float64: ≤ 2 ULP
"""

lgamma: np.ufunc
"""lgamma(x) -> y

Returns the natural logarithm of abs(Γ(x)).

float16, bfloat16: correctly rounded
float32, float64: ≤ 2 ULP; for x < 0, ≤ 4 ULP
"""

lgamma_r: np.ufunc
"""lgamma_r(x) -> y, sign

Returns the natural logarithm of abs(Γ(x)), and the sign of Γ(x), as 1 or -1. The sign is 1 for a negative integer, -∞ and a NaN.

float16, bfloat16: correctly rounded
float32, float64: ≤ 2 ULP; for x < 0, ≤ 4 ULP
"""

digamma: np.ufunc
"""digamma(x) -> y

Returns ψ(x), the derivative of the logarithm of Γ(x). It is ∓∞ for ±0, and a NaN for a negative integer and -∞.

float16, bfloat16: correctly rounded
float32, float64: ≤ 4 ULP; for x < 0, of max(abs(y), 1)
"""

j0: np.ufunc
"""j0(x) -> y

Returns the Bessel function of the first kind and order 0.

float16, bfloat16: correctly rounded
float32, float64: ≤ 4 ULP; in f64 for abs(x) > 100, of max(abs(y), 2^-14 / sqrt(abs(x)))
"""

j1: np.ufunc
"""j1(x) -> y

Returns the Bessel function of the first kind and order 1.

float16, bfloat16: correctly rounded
float32, float64: ≤ 4 ULP; in f64 for abs(x) > 100, of max(abs(y), 2^-14 / sqrt(abs(x)))
"""

jn: np.ufunc
"""jn(n, x) -> y

Returns the Bessel function of the first kind and order n. Its time grows with n. Past abs(n) = 131072 it is 0 for abs(x) ≤ abs(n)/2 and for ±∞, and otherwise a NaN.

float16, bfloat16: ≤ 0.51 ULP; for abs(x) > max(abs(n), 1), of max(abs(y), a / sqrt(abs(x))), where a = 0.8 up to order 256, then 2^-10 (2^-39 in f64)
float32, float64: ≤ 8 ULP; for abs(x) > max(abs(n), 1), of max(abs(y), a / sqrt(abs(x))), where a = 0.8 up to order 256, then 2^-10 (2^-39 in f64)
"""

y0: np.ufunc
"""y0(x) -> y

Returns the Bessel function of the second kind and order 0.

float16, bfloat16: correctly rounded
float32, float64: ≤ 4 ULP; in f64 for abs(x) > 100, of max(abs(y), 2^-14 / sqrt(abs(x)))
"""

y1: np.ufunc
"""y1(x) -> y

Returns the Bessel function of the second kind and order 1.

float16, bfloat16: correctly rounded
float32, float64: ≤ 4 ULP; in f64 for abs(x) > 100, of max(abs(y), 2^-14 / sqrt(abs(x)))
"""

yn: np.ufunc
"""yn(n, x) -> y

Returns the Bessel function of the second kind and order n. Its time grows with n. Past abs(n) = 131072 it is infinite for 0 ≤ x ≤ abs(n)/2, 0 for ∞, and otherwise a NaN.

float16, bfloat16: ≤ 0.51 ULP; for abs(x) > max(abs(n), 1), of max(abs(y), a / sqrt(abs(x))), where a = 0.8 up to order 256, then 2^-10 (2^-39 in f64)
float32, float64: ≤ 8 ULP; for abs(x) > max(abs(n), 1), of max(abs(y), a / sqrt(abs(x))), where a = 0.8 up to order 256, then 2^-10 (2^-39 in f64)
"""

i0: np.ufunc
"""i0(x) -> y

Returns the modified Bessel function of the first kind and order 0.

float16, bfloat16: correctly rounded
float32, float64: ≤ 2 ULP
"""

i1: np.ufunc
"""i1(x) -> y

Returns the modified Bessel function of the first kind and order 1.

float16, bfloat16: correctly rounded
float32, float64: ≤ 2 ULP
"""

cr_exp: np.ufunc
"""cr_exp(x) -> y

Returns `exp`, correctly rounded.

float16, bfloat16, float32, float64: correctly rounded
"""

cr_exp2: np.ufunc
"""cr_exp2(x) -> y

Returns `exp2`, correctly rounded.

float16, bfloat16, float32, float64: correctly rounded
"""

cr_exp10: np.ufunc
"""cr_exp10(x) -> y

Returns `exp10`, correctly rounded.

float16, bfloat16, float32, float64: correctly rounded
"""

cr_expm1: np.ufunc
"""cr_expm1(x) -> y

Returns `expm1`, correctly rounded.

float16, bfloat16, float32, float64: correctly rounded
"""

cr_log: np.ufunc
"""cr_log(x) -> y

Returns `log`, correctly rounded.

float16, bfloat16, float32, float64: correctly rounded
"""

cr_log2: np.ufunc
"""cr_log2(x) -> y

Returns `log2`, correctly rounded.

float16, bfloat16, float32, float64: correctly rounded
"""

cr_log10: np.ufunc
"""cr_log10(x) -> y

Returns `log10`, correctly rounded.

float16, bfloat16, float32, float64: correctly rounded
"""

cr_log1p: np.ufunc
"""cr_log1p(x) -> y

Returns `log1p`, correctly rounded.

float16, bfloat16, float32, float64: correctly rounded
"""

cr_pow: np.ufunc
"""cr_pow(x, y) -> z

Returns `pow`, correctly rounded.

float32, float64: correctly rounded
"""

cr_rsqrt: np.ufunc
"""cr_rsqrt(x) -> y

Returns `rsqrt`, correctly rounded.

float16, bfloat16, float32, float64: correctly rounded
"""

cr_cbrt: np.ufunc
"""cr_cbrt(x) -> y

Returns `cbrt`, correctly rounded.

float16, bfloat16, float32, float64: correctly rounded
"""

cr_hypot: np.ufunc
"""cr_hypot(x, y) -> length

Returns `hypot`, correctly rounded.

float32, float64: correctly rounded
"""

cr_sin: np.ufunc
"""cr_sin(x) -> y

Returns `sin`, correctly rounded.

float16, bfloat16, float32, float64: correctly rounded
"""

cr_cos: np.ufunc
"""cr_cos(x) -> y

Returns `cos`, correctly rounded.

float16, bfloat16, float32, float64: correctly rounded
"""

cr_tan: np.ufunc
"""cr_tan(x) -> y

Returns `tan`, correctly rounded.

float16, bfloat16, float32, float64: correctly rounded
"""

cr_sinpi: np.ufunc
"""cr_sinpi(x) -> y

Returns `sinpi`, correctly rounded.

float16, bfloat16, float32: correctly rounded
"""

cr_cospi: np.ufunc
"""cr_cospi(x) -> y

Returns `cospi`, correctly rounded.

float16, bfloat16, float32: correctly rounded
"""

cr_tanpi: np.ufunc
"""cr_tanpi(x) -> y

Returns `tanpi`, correctly rounded.

float16, bfloat16, float32: correctly rounded
"""

cr_asin: np.ufunc
"""cr_asin(x) -> angle

Returns `asin`, correctly rounded.

float16, bfloat16, float32: correctly rounded
"""

cr_acos: np.ufunc
"""cr_acos(x) -> angle

Returns `acos`, correctly rounded.

float16, bfloat16, float32: correctly rounded
"""

cr_atan: np.ufunc
"""cr_atan(x) -> angle

Returns `atan`, correctly rounded.

float16, bfloat16, float32, float64: correctly rounded
"""

cr_atan2: np.ufunc
"""cr_atan2(y, x) -> angle

Returns `atan2`, correctly rounded.

float32: correctly rounded
"""

cr_asinpi: np.ufunc
"""cr_asinpi(x) -> angle

Returns `asinpi`, correctly rounded.

float16, bfloat16, float32: correctly rounded
"""

cr_acospi: np.ufunc
"""cr_acospi(x) -> angle

Returns `acospi`, correctly rounded.

float16, bfloat16, float32: correctly rounded
"""

cr_atanpi: np.ufunc
"""cr_atanpi(x) -> angle

Returns `atanpi`, correctly rounded.

float16, bfloat16, float32: correctly rounded
"""

cr_sinh: np.ufunc
"""cr_sinh(x) -> y

Returns `sinh`, correctly rounded.

float16, bfloat16, float32: correctly rounded
"""

cr_cosh: np.ufunc
"""cr_cosh(x) -> y

Returns `cosh`, correctly rounded.

float16, bfloat16, float32: correctly rounded
"""

cr_tanh: np.ufunc
"""cr_tanh(x) -> y

Returns `tanh`, correctly rounded.

float16, bfloat16, float32, float64: correctly rounded
"""

cr_asinh: np.ufunc
"""cr_asinh(x) -> y

Returns `asinh`, correctly rounded.

float16, bfloat16, float32: correctly rounded
"""

cr_acosh: np.ufunc
"""cr_acosh(x) -> y

Returns `acosh`, correctly rounded.

float16, bfloat16, float32: correctly rounded
"""

cr_atanh: np.ufunc
"""cr_atanh(x) -> y

Returns `atanh`, correctly rounded.

float16, bfloat16, float32: correctly rounded
"""

cr_erf: np.ufunc
"""cr_erf(x) -> y

Returns `erf`, correctly rounded.

float16, bfloat16, float32: correctly rounded
"""

cr_erfc: np.ufunc
"""cr_erfc(x) -> y

Returns `erfc`, correctly rounded.

float16, bfloat16, float32: correctly rounded
"""

cr_tgamma: np.ufunc
"""cr_tgamma(x) -> y

Returns `tgamma`, correctly rounded.

float16, bfloat16, float32: correctly rounded
"""
