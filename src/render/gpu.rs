//! The parts of wgpu's descriptors that every pass here fills in the same way.

use eframe::wgpu::{self, util::DeviceExt as _};

use crate::draw::{Sampling, Wrap};

pub fn pipeline_descriptor<'a>(
    module: &'a wgpu::ShaderModule,
    [vertex, fragment]: [&'a str; 2],
    buffers: &'a [Option<wgpu::VertexBufferLayout<'a>>],
    targets: &'a [Option<wgpu::ColorTargetState>],
) -> wgpu::RenderPipelineDescriptor<'a> {
    let compilation_options = wgpu::PipelineCompilationOptions::default;
    wgpu::RenderPipelineDescriptor {
        label: Some(vertex),
        layout: None,
        vertex: wgpu::VertexState {
            module,
            entry_point: Some(vertex),
            compilation_options: compilation_options(),
            buffers,
        },
        fragment: Some(wgpu::FragmentState {
            module,
            entry_point: Some(fragment),
            compilation_options: compilation_options(),
            targets,
        }),
        primitive: wgpu::PrimitiveState::default(),
        depth_stencil: None,
        multisample: wgpu::MultisampleState::default(),
        multiview_mask: None,
        cache: None,
    }
}

/// A target that premultiplied colours are laid over.
pub fn blended(format: wgpu::TextureFormat) -> [Option<wgpu::ColorTargetState>; 1] {
    [Some(wgpu::ColorTargetState { blend: Some(wgpu::BlendState::PREMULTIPLIED_ALPHA_BLENDING), ..format.into() })]
}

/// Lays a texture of the viewport's size over it, pixel for pixel.
pub fn copy_pipeline(device: &wgpu::Device, format: wgpu::TextureFormat) -> wgpu::RenderPipeline {
    let module = device.create_shader_module(wgpu::include_wgsl!("../../assets/shaders/copy.wgsl"));
    device.create_render_pipeline(&pipeline_descriptor(&module, ["cover", "copy"], &[], &blended(format)))
}

pub fn bind_copied(device: &wgpu::Device, copy: &wgpu::RenderPipeline, view: &wgpu::TextureView) -> wgpu::BindGroup {
    bind_group(device, &copy.get_bind_group_layout(0), [wgpu::BindingResource::TextureView(view)])
}

pub fn upload(device: &wgpu::Device, queue: &wgpu::Queue, texels: &image::RgbaImage) -> wgpu::TextureView {
    let texture = writable_texture(device, texels.dimensions().into());
    let layout = wgpu::TexelCopyBufferLayout { bytes_per_row: Some(4 * texels.width()), ..Default::default() };
    queue.write_texture(texture.as_image_copy(), texels, layout, texture.size());
    texture.create_view(&Default::default())
}

pub fn writable_texture(device: &wgpu::Device, size: [u32; 2]) -> wgpu::Texture {
    let usage = wgpu::TextureUsages::TEXTURE_BINDING | wgpu::TextureUsages::COPY_DST;
    canvas(device, size, wgpu::TextureFormat::Rgba8Unorm, 1, usage)
}

/// A texture to draw into.
pub fn canvas(
    device: &wgpu::Device,
    [width, height]: [u32; 2],
    format: wgpu::TextureFormat,
    sample_count: u32,
    also: wgpu::TextureUsages,
) -> wgpu::Texture {
    device.create_texture(&wgpu::TextureDescriptor {
        label: None,
        size: wgpu::Extent3d { width, height, depth_or_array_layers: 1 },
        mip_level_count: 1,
        sample_count,
        dimension: wgpu::TextureDimension::D2,
        format,
        usage: wgpu::TextureUsages::RENDER_ATTACHMENT | also,
        view_formats: &[],
    })
}

/// A buffer for the queue to write to.
pub fn buffer(device: &wgpu::Device, size: u64, usage: wgpu::BufferUsages) -> wgpu::Buffer {
    let usage = usage | wgpu::BufferUsages::COPY_DST;
    device.create_buffer(&wgpu::BufferDescriptor { label: None, size, usage, mapped_at_creation: false })
}

pub fn filled_buffer(device: &wgpu::Device, contents: &[u8], usage: wgpu::BufferUsages) -> wgpu::Buffer {
    device.create_buffer_init(&wgpu::util::BufferInitDescriptor { label: None, contents, usage })
}

/// Writes from the start of a buffer, which is replaced if it is too small.
pub fn refill(device: &wgpu::Device, queue: &wgpu::Queue, target: &mut wgpu::Buffer, bytes: &[u8]) {
    if target.size() < bytes.len() as u64 {
        *target = buffer(device, bytes.len().next_power_of_two() as u64, target.usage());
    }
    queue.write_buffer(target, 0, bytes);
}

pub fn pipeline_layout(device: &wgpu::Device, groups: &[Option<&wgpu::BindGroupLayout>]) -> wgpu::PipelineLayout {
    device.create_pipeline_layout(&wgpu::PipelineLayoutDescriptor { bind_group_layouts: groups, ..Default::default() })
}

fn entry(binding: u32, ty: wgpu::BindingType) -> wgpu::BindGroupLayoutEntry {
    wgpu::BindGroupLayoutEntry { binding, visibility: wgpu::ShaderStages::VERTEX_FRAGMENT, ty, count: None }
}

pub fn uniform_entry(binding: u32) -> wgpu::BindGroupLayoutEntry {
    let ty = wgpu::BufferBindingType::Uniform;
    entry(binding, wgpu::BindingType::Buffer { ty, has_dynamic_offset: false, min_binding_size: None })
}

pub fn texture_entry(binding: u32, filterable: bool) -> wgpu::BindGroupLayoutEntry {
    let (sample_type, view_dimension) = (wgpu::TextureSampleType::Float { filterable }, wgpu::TextureViewDimension::D2);
    entry(binding, wgpu::BindingType::Texture { sample_type, view_dimension, multisampled: false })
}

/// A texture, and then its sampler.
pub fn picture_layout(device: &wgpu::Device) -> wgpu::BindGroupLayout {
    let entries = &[texture_entry(0, true), entry(1, wgpu::BindingType::Sampler(wgpu::SamplerBindingType::Filtering))];
    device.create_bind_group_layout(&wgpu::BindGroupLayoutDescriptor { label: None, entries })
}

pub fn bind_picture(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    view: &wgpu::TextureView,
    sampling: Sampling,
) -> wgpu::BindGroup {
    let address = match sampling.wrap {
        Wrap::Clamp => wgpu::AddressMode::ClampToEdge,
        Wrap::Repeat => wgpu::AddressMode::Repeat,
        Wrap::Mirror => wgpu::AddressMode::MirrorRepeat,
    };
    let filter = if sampling.is_nearest { wgpu::FilterMode::Nearest } else { wgpu::FilterMode::Linear };
    let sampler = device.create_sampler(&wgpu::SamplerDescriptor {
        address_mode_u: address,
        address_mode_v: address,
        mag_filter: filter,
        min_filter: filter,
        ..Default::default()
    });
    bind_group(device, layout, [wgpu::BindingResource::TextureView(view), wgpu::BindingResource::Sampler(&sampler)])
}

/// Binds the resources in order, from 0.
pub fn bind_group<'a>(
    device: &wgpu::Device,
    layout: &wgpu::BindGroupLayout,
    resources: impl IntoIterator<Item = wgpu::BindingResource<'a>>,
) -> wgpu::BindGroup {
    let entries: Vec<_> =
        (0..).zip(resources).map(|(binding, resource)| wgpu::BindGroupEntry { binding, resource }).collect();
    device.create_bind_group(&wgpu::BindGroupDescriptor { label: None, layout, entries: &entries })
}

/// Starts drawing into a cleared target that has no depth buffer.
pub fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    clear: wgpu::Color,
) -> wgpu::RenderPass<'a> {
    let ops = wgpu::Operations { load: wgpu::LoadOp::Clear(clear), store: wgpu::StoreOp::Store };
    let color_attachments =
        &[Some(wgpu::RenderPassColorAttachment { view, resolve_target: None, depth_slice: None, ops })];
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor { color_attachments, ..Default::default() })
}
