// Generated from coefficients/gamma.sollya. Do not edit.

#[allow(unused_imports)]
use crate::lanes::{Constant, Table};

/// For |x| from here on, Γ(x) rounds to 0 or ∞, if it is defined.
pub(crate) const GAMMA_OUT_OF_RANGE: Constant = Constant(4.5e1, 1.9e2);

/// log Γ(1 + a) ≈ (a + ½)·log(1 + a) - a + P((a - 1)/(a + 1)) for a from 0 to `GAMMA_OUT_OF_RANGE`.
/// Error in f32: 2^-29.5. Error in f64: 2^-56.6.
pub(crate) const FACTORIAL_POLY: Table = Table(
    &[
        -3.972077e-2,
        -4.07256931e-2,
        -8.57594016e-4,
        1.92198961e-4,
        4.99662383e-5,
        3.73717126e-6,
        -2.33256515e-6,
        -9.74564273e-7,
    ],
    &[
        -3.9720770839917971e-2,
        -4.0725690922956456e-2,
        -8.5755722650223472e-4,
        1.9216804437404987e-4,
        4.9753067488885651e-5,
        3.8331030975728199e-6,
        -1.9283373961045412e-6,
        -1.0599769446054573e-6,
        -2.7229511578100311e-7,
        -6.4202771672049014e-9,
        3.5070126797012644e-8,
        2.2302909060316355e-8,
        8.2555166656378398e-9,
        1.3558186248101165e-9,
        -5.3727400121090802e-10,
        -5.8661165964081538e-10,
        -5.5396019983222066e-10,
        -4.1134261016532569e-10,
        -4.5367335431948798e-11,
        1.1428082824426334e-10,
        4.4737700962531493e-11,
        -1.1222780653361372e-14,
    ],
);

/// π²/6: the leading 24 or 53 bits.
pub(crate) const ZETA_TWO_HI: Constant = Constant(1.64493406, 1.6449340668482264);

/// π²/6: the rest.
pub(crate) const ZETA_TWO_LO: Constant = Constant(8.65883454e-9, 3.0406723503984762e-17);

/// log(πr/sin πr) ≈ z·(π²/6 + z·P(z)) for z = r² ≤ 1/4.
/// Error in f32: 2^-27.7. Error in f64: 2^-59.6.
pub(crate) const LOG_SINC_POLY: Table = Table(
    &[5.41182399e-1, 3.38302255e-1, 2.62346029e-1, 1.28964275e-1, 3.62826347e-1],
    &[
        5.4116161685569109e-1,
        3.3911435397084255e-1,
        2.5101934092055062e-1,
        2.0019883571495015e-1,
        1.6670976287001127e-1,
        1.4282961374148995e-1,
        1.2543840978773599e-1,
        1.0741338097006231e-1,
        1.221524997539743e-1,
        -1.7590500287112656e-3,
        3.4469044257977138e-1,
        -3.8273940386494409e-1,
        4.8578483904816938e-1,
    ],
);

/// Where log Γ starts to follow Stirling's formula.
pub(crate) const STIRLING_SPLIT: Constant = Constant(2.5, 2.5);

/// (log 2π - 1)/2: the leading 24 or 53 bits.
pub(crate) const STIRLING_OFFSET_HI: Constant = Constant(4.18938547e-1, 4.1893853320467273e-1);

/// (log 2π - 1)/2: the rest.
pub(crate) const STIRLING_OFFSET_LO: Constant = Constant(-1.41681449e-8, 1.6728209650585413e-17);

/// log Γ(x) ≈ (x - ½)·log x - x + log(2π)/2 + P(1/x²)/x from `STIRLING_SPLIT` on, relative to log Γ(x).
/// Error in f32: 2^-30.0. Error in f64: 2^-58.3.
pub(crate) const STIRLING_POLY: Table = Table(
    &[8.33333135e-2, -2.77654966e-3, 7.68997881e-4, -3.82959552e-4],
    &[
        8.3333333333332815e-2,
        -2.7777777775024382e-3,
        7.9365074221650355e-4,
        -5.9523320781187711e-4,
        8.4147252234195941e-4,
        -1.9070864434773901e-3,
        6.1351298122521028e-3,
        -2.4183267811129557e-2,
        9.7765514725926081e-2,
        -3.4289248935501443e-1,
        9.0299992744075819e-1,
        -1.5210217858231216,
        1.2040621494284598,
    ],
);

/// 1 - γ: the leading 24 or 53 bits.
pub(crate) const LGAMMA_LINEAR_HI: Constant = Constant(4.22784328e-1, 4.2278433509846713e-1);

/// 1 - γ: the rest.
pub(crate) const LGAMMA_LINEAR_LO: Constant = Constant(6.63777389e-9, 4.9429151524306449e-18);

/// (π²/6 - 1)/2: the leading 24 or 53 bits.
pub(crate) const LGAMMA_QUADRATIC_HI: Constant = Constant(3.22467029e-1, 3.224670334241132e-1);

/// (π²/6 - 1)/2: the rest.
pub(crate) const LGAMMA_QUADRATIC_LO: Constant = Constant(4.32941727e-9, 1.5203361751992381e-17);

/// log Γ(2 + d) ≈ d·(1 - γ + d·((π²/6 - 1)/2 + d·P(d))) for |d| ≤ 1/2, relative to itself.
/// Error in f32: 2^-28.1. Error in f64: 2^-59.2.
pub(crate) const LGAMMA_POLY: Table = Table(
    &[
        -6.73522502e-2,
        2.05812361e-2,
        -7.3870807e-3,
        2.88162823e-3,
        -1.17911468e-3,
        5.6439609e-4,
        -2.68481643e-4,
    ],
    &[
        -6.7352301053198199e-2,
        2.0580808427782746e-2,
        -7.3855510286579161e-3,
        2.8905103309254609e-3,
        -1.1927539125082915e-3,
        5.0966951781348645e-4,
        -2.2315473917419626e-4,
        9.9457644380630418e-5,
        -4.4926493917210283e-5,
        2.0505796475279645e-5,
        -9.4374438745470505e-6,
        4.3838656197563763e-6,
        -2.0490727832251732e-6,
        9.2188707494640254e-7,
        -4.2126400014360894e-7,
        2.7707607726612452e-7,
        -1.4237797668824256e-7,
    ],
);
