//! Asking for a graphics device, and hearing when it is lost.

use std::sync::{Arc, OnceLock};

use eframe::{
    egui_wgpu::{WgpuConfiguration, WgpuSetup},
    wgpu,
};

/// egui's own setup asks for textures of 8,192 and for WebGPU's usual limits, so an old laptop or a phone that has
/// less would be refused. This asks for what the adapter has.
pub fn configuration() -> WgpuConfiguration {
    let mut configuration = WgpuConfiguration::default();
    if let WgpuSetup::CreateNew(setup) = &mut configuration.wgpu_setup {
        setup.device_descriptor =
            Arc::new(|adapter| wgpu::DeviceDescriptor { required_limits: adapter.limits(), ..Default::default() });
    }
    configuration
}

/// Why a device stopped working, once it has.
#[derive(Clone, Default)]
pub struct Loss(Arc<OnceLock<String>>);

impl Loss {
    /// Running out of graphics memory counts too, since nothing that is drawn afterwards can be trusted.
    pub fn listen_to(&self, device: &wgpu::Device) {
        let (lost, failed) = (self.clone(), self.clone());
        device.set_device_lost_callback(move |_, cause| _ = lost.0.set(cause));
        device.on_uncaptured_error(Arc::new(move |error| match error {
            wgpu::Error::Validation { .. } if failed.cause().is_none() => panic!("{error}"),
            _ => _ = failed.0.set(error.to_string()),
        }));
    }

    pub fn cause(&self) -> Option<&str> {
        self.0.get().map(String::as_str)
    }
}
