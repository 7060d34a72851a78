//! Functions that are only approximated, on ordinary arguments.

use std::f64::consts::{PI, SQRT_2};

use num_complex::Complex64;

use super::Expected::{self, Anything, Int, Near};
use super::{Call, Number};

fn is_ordinary(number: &Number) -> bool {
    matches!(number.ty, super::Type::Int(_)) || (1e-3..1e3).contains(&number.value().abs())
}

fn near(call: &Call, value: f64) -> Expected {
    if call.args.iter().all(is_ordinary) { Near(value) } else { Anything }
}

/// Where the rising function `f` reaches `y`, between its limits.
fn inverse(f: impl Fn(f64) -> f64, y: f64) -> f64 {
    let (mut low, mut high) = (-10.0, 10.0);
    match y {
        _ if y == f(low * 10.0) => return f64::NEG_INFINITY,
        _ if y == f(high) => return f64::INFINITY,
        _ if y < f(low) || y > f(high) => return f64::NAN,
        _ => {}
    }
    for _ in 0..50 {
        let middle = f64::midpoint(low, high);
        *if f(middle) < y { &mut low } else { &mut high } = middle;
    }
    low
}

fn modified_bessel(order: i32, x: f64) -> f64 {
    let first = (x / 2.0).powi(order);
    let step = |(sum, term): (f64, f64), k: i32| {
        (sum + term, term * x * x / f64::from(4 * k * (k + order)))
    };
    (1..40).fold((0.0, first), step).0
}

fn normal_distribution(x: f64) -> f64 {
    libm::erfc(-x / SQRT_2) / 2.0
}

fn value(call: &Call) -> Option<f64> {
    let [x, y, z, w] = call.values();
    let length = (x * x + y * y + z * z + w * w).sqrt();
    Some(match call.stem() {
        "exp" => x.exp(),
        "exp2" => x.exp2(),
        "exp10" => 10_f64.powf(x),
        "expm1" => x.exp_m1(),
        "log" => x.ln(),
        "log2" => x.log2(),
        "log10" => x.log10(),
        "log1p" => x.ln_1p(),
        "powr" if x < 0.0 => f64::NAN,
        "pow" | "powr" | "pown" | "powi" => x.powf(y),
        "rootn" if y == 0.0 || x < 0.0 && y % 2.0 == 0.0 => f64::NAN,
        "rootn" => x.abs().powf(1.0 / y).copysign(x),
        "rsqrt" => 1.0 / x.sqrt(),
        "cbrt" => x.cbrt(),
        "rcbrt" => 1.0 / x.cbrt(),
        "hypot" | "len3" | "len4" | "norm3d" | "norm4d" => length,
        "rhypot" | "rlen3" | "rlen4" | "rnorm3d" | "rnorm4d" => 1.0 / length,
        "sin" => x.sin(),
        "cos" => x.cos(),
        "tan" => x.tan(),
        "sinpi" => (PI * x).sin(),
        "cospi" => (PI * x).cos(),
        "tanpi" if x.fract().abs() == 0.5 => (PI * x).sin() * f64::INFINITY,
        "tanpi" => (PI * x.fract()).tan(),
        "asin" => x.asin(),
        "acos" => x.acos(),
        "atan" => x.atan(),
        "atan2" => x.atan2(y),
        "asinpi" => x.asin() / PI,
        "acospi" => x.acos() / PI,
        "atanpi" => x.atan() / PI,
        "atan2pi" => x.atan2(y) / PI,
        "sinh" => x.sinh(),
        "cosh" => x.cosh(),
        "tanh" => x.tanh(),
        "asinh" => x.asinh(),
        "acosh" => x.acosh(),
        "atanh" => x.atanh(),
        "erf" => libm::erf(x),
        "erfc" => libm::erfc(x),
        "erfcx" => libm::erfc(x) * (x * x).exp(),
        "erfinv" => inverse(libm::erf, x),
        "erfcinv" => -inverse(|x| libm::erfc(-x), x),
        "ncdf" | "normcdf" => normal_distribution(x),
        "ncdfinv" | "normcdfinv" => inverse(normal_distribution, x),
        "tgamma" => libm::tgamma(x),
        "lgamma" => libm::lgamma(x),
        "j0" => libm::j0(x),
        "j1" => libm::j1(x),
        "y0" => libm::y0(x),
        "y1" => libm::y1(x),
        "jn" | "yn" if x < 0.0 => f64::NAN,
        "jn" => libm::jn(x as i32, y),
        "yn" => libm::yn(x as i32, y),
        "i0" | "cyl_bessel_i0" => modified_bessel(0, x),
        "i1" | "cyl_bessel_i1" => modified_bessel(1, x),
        "degrees" => x.to_degrees(),
        "radians" => x.to_radians(),
        // The difference is rounded, as in the formula that defines it.
        "mix" => super::round(y - x, call.result).mul_add(z, x),
        "smoothstep" => {
            let t = ((z - x) / (y - x)).clamp(0.0, 1.0);
            t * t * (3.0 - 2.0 * t)
        }
        _ => return None,
    })
}

pub fn real(call: &Call) -> Option<Vec<Expected>> {
    let [x, y, ..] = call.values();
    Some(match call.stem() {
        "sincos" => vec![near(call, x.sin()), near(call, x.cos())],
        "sincospi" => vec![near(call, (PI * x).sin()), near(call, (PI * x).cos())],
        "lgamma_r" => {
            let (value, sign) = libm::lgamma_r(x);
            // Only OpenCL and OCML have it among these ABIs, and both give a pole no sign.
            let sign = match x {
                ..=0.0 if x.fract() == 0.0 => Int(0),
                _ if value.is_finite() => Int(sign.into()),
                _ => Anything,
            };
            vec![near(call, value), sign]
        }
        "smoothstep" if x >= y => vec![Anything],
        "scalb" => vec![if y.fract() == 0.0 { near(call, x * y.exp2()) } else { Anything }],
        _ => vec![near(call, value(call)?)],
    })
}

/// libdevice's `norm(n, p)` and `rnorm(n, p)`.
pub fn norm(call: &Call) -> Option<Vec<Expected>> {
    let power = [("norm", 1), ("rnorm", -1)].into_iter().find(|(name, _)| *name == call.stem())?.1;
    let elements = call.args[1..].iter().take(call.args[0].signed().max(0) as usize);
    let length = elements.map(Number::value).fold(0.0, f64::hypot);
    Some(vec![Near(length.powi(power))])
}

pub fn complex(call: &Call) -> Option<Vec<Expected>> {
    let [a, b, c, d] = call.values();
    let z = Complex64::new(a, b);
    let w = match call.name {
        "cabs" => return Some(vec![near(call, z.norm())]),
        "cdiv" => z / Complex64::new(c, d),
        "cexp" => z.exp(),
        "clog" => z.ln(),
        "csqrt" => z.sqrt(),
        "csin" => z.sin(),
        "ccos" => z.cos(),
        "ctan" => z.tan(),
        "casin" => z.asin(),
        "cacos" => z.acos(),
        "catan" => z.atan(),
        "csinh" => z.sinh(),
        "ccosh" => z.cosh(),
        "ctanh" => z.tanh(),
        "casinh" => z.asinh(),
        "cacosh" => z.acosh(),
        "catanh" => z.atanh(),
        _ => return None,
    };
    Some(vec![near(call, w.re), near(call, w.im)])
}
