//! Choosing an instruction set for a loop that is costly to compile.

/// As `fearless_simd::dispatch`, but without a copy for SSE4.2, which only the vector kernels gain from.
#[macro_export]
macro_rules! dispatch_wide {
    ($level:expr, $simd:pat => $body:expr) => {{
        let level: fearless_simd::Level = $level;
        #[cfg(target_arch = "x86_64")]
        let outcome = match (level.as_avx512(), level.as_avx2()) {
            (Some(token), _) => $crate::dispatch_wide!(@with token, $simd => $body),
            (None, Some(token)) => $crate::dispatch_wide!(@with token, $simd => $body),
            (None, None) => {
                let token = level.as_sse2().expect("every x86-64 processor has SSE2");
                $crate::dispatch_wide!(@with token, $simd => $body)
            }
        };
        #[cfg(not(target_arch = "x86_64"))]
        let outcome = fearless_simd::dispatch!(level, $simd => $body);
        outcome
    }};
    (@with $token:ident, $simd:pat => $body:expr) => {{
        let $simd = $token;
        fearless_simd::Simd::vectorize(
            $token,
            #[inline(always)]
            || $body,
        )
    }};
}
