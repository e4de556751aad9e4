//! The processor that a race is run on.

use std::{panic, thread};

use fearless_simd::Level;
use gridsim_puzzle::Lang;
use sysinfo::{CpuRefreshKind, System};

use crate::words;

/// Its name, and the best instruction set that gridsim finds on it: `AMD EPYC, AVX2`.
pub fn describe() -> String {
    let name = brand().unwrap_or_else(|| std::env::consts::ARCH.to_owned());
    format!("{name}, {}", instruction_set())
}

fn brand() -> Option<String> {
    let mut system = System::new().ok()?;
    system.refresh_cpu_list(CpuRefreshKind::nothing());
    Some(system.cpus().first()?.brand().trim().to_owned()).filter(|brand| !brand.is_empty())
}

fn instruction_set() -> &'static str {
    match Level::new() {
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx512(_) => "AVX-512",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Avx2(_) => "AVX2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse4_2(_) => "SSE4.2",
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        Level::Sse2(_) => "SSE2",
        #[cfg(target_arch = "aarch64")]
        Level::Neon(_) => "NEON",
        _ => "scalar",
    }
}

/// Does `work` on a thread that is pinned to one core. On Linux, the programs that it starts are too.
pub fn on_one_core<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    let pinned = || {
        let core = core_affinity::get_core_ids().and_then(|cores| cores.last().copied());
        if !core.is_some_and(core_affinity::set_for_current) {
            eprintln!("{}", words::CANNOT_PIN.get(Lang::from_locale()));
        }
        work()
    };
    thread::scope(|scope| scope.spawn(pinned).join()).unwrap_or_else(|it| panic::resume_unwind(it))
}
