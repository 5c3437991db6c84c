//! Plays through ALSA, which is loaded at run time so that building needs no -dev package.

#![expect(unsafe_code, reason = "calls a C library")]

use std::ffi::{c_char, c_int, c_long, c_uint, c_ulong, c_void};
use std::time::{Duration, Instant};
use std::{ptr, thread};

use libloading::Library;

use super::thread::Shared;
use super::tone::SAMPLE_RATE;

const BLOCK_SAMPLES: usize = 256;
const LATENCY: Duration = Duration::from_millis(50);

// From <alsa/pcm.h> and <alsa/error.h>.
const STREAM_PLAYBACK: c_int = 0;
const FORMAT_S16_LE: c_int = 2;
const ACCESS_RW_INTERLEAVED: c_int = 3;
type Pcm = *mut c_void;
type SetErrorHandler = unsafe extern "C" fn(extern "C" fn()) -> c_int;
type Open = unsafe extern "C" fn(*mut Pcm, *const c_char, c_int, c_int) -> c_int;
type SetParams = unsafe extern "C" fn(Pcm, c_int, c_int, c_uint, c_uint, c_int, c_uint) -> c_int;
type Write = unsafe extern "C" fn(Pcm, *const c_void, c_ulong) -> c_long;
type Recover = unsafe extern "C" fn(Pcm, c_int, c_int) -> c_int;
type Close = unsafe extern "C" fn(Pcm) -> c_int;

/// One moment of sound for the left and the right, in little-endian bytes.
type Stereo = [[u8; 2]; 2];

/// Plays on this thread until the device goes away. With none, it returns at once.
pub fn play(mixer: &Shared) {
    let Some(device) = Device::open() else { return };
    mixer.lock().catch_up();
    // A real device sets the pace by making writes wait. One that never waits, such as `null`,
    // would spin a core, so we also keep to a clock that is a little faster than any device.
    let block_time = Duration::from_secs_f32(0.98 * BLOCK_SAMPLES as f32 / SAMPLE_RATE as f32);
    let mut due = Instant::now();
    let mut block: [f32; BLOCK_SAMPLES] = [0.0; BLOCK_SAMPLES];
    loop {
        mixer.lock().fill(&mut block);
        let stereo = |sample: f32| [((sample * f32::from(i16::MAX)) as i16).to_le_bytes(); 2];
        if device.write(&block.map(stereo)).is_none() {
            return;
        }
        let now = Instant::now();
        due = due.max(now) + block_time;
        thread::sleep((due - now).saturating_sub(4 * LATENCY));
    }
}

/// The default output, open and ready.
struct Device {
    pcm: Pcm,
    write: Write,
    recover: Recover,
    close: Close,
}

/// Replaces ALSA's handler, which prints. A C caller removes the arguments, so they can be ignored.
extern "C" fn say_nothing() {}

impl Device {
    fn open() -> Option<Self> {
        // SAFETY: the types above are those of ALSA's stable interface, the name is a C string, and
        // `pcm` is used only once `snd_pcm_open` has filled it in.
        unsafe {
            let library = Library::new("libasound.so.2").ok()?;
            let set_error_handler: SetErrorHandler =
                *library.get(b"snd_lib_error_set_handler").ok()?;
            let open: Open = *library.get(b"snd_pcm_open").ok()?;
            let set_params: SetParams = *library.get(b"snd_pcm_set_params").ok()?;
            let write: Write = *library.get(b"snd_pcm_writei").ok()?;
            let recover: Recover = *library.get(b"snd_pcm_recover").ok()?;
            let close: Close = *library.get(b"snd_pcm_close").ok()?;
            // ALSA's plug-ins may leave threads behind, so its code must never be unloaded.
            std::mem::forget(library);

            set_error_handler(say_nothing);
            let mut pcm: Pcm = ptr::null_mut();
            if open(&mut pcm, c"default".as_ptr(), STREAM_PLAYBACK, 0) < 0 {
                return None;
            }
            let device = Self {
                pcm,
                write,
                recover,
                close,
            };
            let (channels, resample): (c_uint, c_int) = (2, 1);
            let latency: c_uint = LATENCY.as_micros() as c_uint;
            let status: c_int = set_params(
                pcm,
                FORMAT_S16_LE,
                ACCESS_RW_INTERLEAVED,
                channels,
                SAMPLE_RATE,
                resample,
                latency,
            );
            (status >= 0).then_some(device)
        }
    }

    /// Waits until the device has taken everything. `None` means that it is gone.
    fn write(&self, mut sound: &[Stereo]) -> Option<()> {
        const SILENTLY: c_int = 1;
        while !sound.is_empty() {
            // SAFETY: the device is open, and `sound` holds that many frames in its format.
            let taken: c_long =
                unsafe { (self.write)(self.pcm, sound.as_ptr().cast(), sound.len() as c_ulong) };
            match usize::try_from(taken) {
                Ok(frames) => sound = sound.get(frames..)?,
                // SAFETY: the device is open. This restarts it after an underrun or a sleep.
                Err(_) if unsafe { (self.recover)(self.pcm, taken as c_int, SILENTLY) } < 0 => {
                    return None;
                }
                Err(_) => {}
            }
        }
        Some(())
    }
}

impl Drop for Device {
    fn drop(&mut self) {
        // SAFETY: the device is open, and is not used again.
        unsafe { (self.close)(self.pcm) };
    }
}
