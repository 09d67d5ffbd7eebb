//! A GPU as the evaluator's oracle.

use eframe::wgpu::{self, util::DeviceExt as _};
use glam::Vec4;
use sudut::{
    render::headless::Gpu,
    rule::{PIXEL_BUDGET, Rule},
};

use crate::{random_rules, support::compile};

const HARNESS: &str = "
var<private> sudut_uniforms: array<vec4f, 32>;
@group(0) @binding(0) var<storage, read_write> sudut_lanes: array<vec4f>;
@compute @workgroup_size(1) fn sudut_lane(@builtin(global_invocation_id) id: vec3u) {
    sudut_begin();
    sudut_main(sudut_lanes[id.x].xyz, sudut_lanes[id.x].w);
    sudut_lanes[id.x] = select(result, vec4(-1.0), sudut_fuel < 0);
}";

/// A lane that ran out of budget gives −1 in every component.
fn run_on(gpu: &Gpu, rule: &Rule, lanes: &[Vec4]) -> Vec<Vec4> {
    let device = &gpu.0.device;
    let source = wgpu::ShaderSource::Wgsl((rule.gpu_source() + HARNESS).into());
    let module = &device.create_shader_module(wgpu::ShaderModuleDescriptor { label: None, source });
    let pipeline = device.create_compute_pipeline(&wgpu::ComputePipelineDescriptor {
        label: None,
        layout: None,
        module,
        entry_point: None,
        compilation_options: wgpu::PipelineCompilationOptions::default(),
        cache: None,
    });
    let buffer = |usage| {
        device.create_buffer_init(&wgpu::util::BufferInitDescriptor {
            label: None,
            contents: bytemuck::cast_slice(lanes),
            usage,
        })
    };
    let storage = buffer(wgpu::BufferUsages::STORAGE | wgpu::BufferUsages::COPY_SRC);
    let readable = buffer(wgpu::BufferUsages::MAP_READ | wgpu::BufferUsages::COPY_DST);
    let entries = &[wgpu::BindGroupEntry { binding: 0, resource: storage.as_entire_binding() }];
    let group = device.create_bind_group(&wgpu::BindGroupDescriptor {
        label: None,
        layout: &pipeline.get_bind_group_layout(0),
        entries,
    });

    let mut encoder = device.create_command_encoder(&wgpu::CommandEncoderDescriptor::default());
    let mut pass = encoder.begin_compute_pass(&wgpu::ComputePassDescriptor::default());
    pass.set_pipeline(&pipeline);
    pass.set_bind_group(0, &group, &[]);
    pass.dispatch_workgroups(lanes.len() as u32, 1, 1);
    drop(pass);
    encoder.copy_buffer_to_buffer(&storage, 0, &readable, 0, None);
    gpu.0.queue.submit([encoder.finish()]);
    gpu.read(&readable).unwrap().chunks(16).map(bytemuck::pod_read_unaligned).collect()
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_evaluator_agrees_with_the_gpu_on_random_rules() {
    let gpu = Gpu::open().unwrap();
    for seed in 0..150 {
        let (rule, lanes) = (random_rules::rule(seed), random_rules::lanes(seed, 70));
        for ((ours, theirs), lane) in
            random_rules::run_lanes(&rule, &lanes).into_iter().zip(run_on(&gpu, &rule, &lanes)).zip(&lanes)
        {
            // WGSL lets a GPU's `sin` be out by 2⁻¹¹, and a rule stacks dozens of them.
            assert!(
                ours.abs_diff_eq(theirs, 5e-3),
                "seed {seed}, lane {lane}: {ours} on the CPU, {theirs} on the GPU\n{}",
                rule.source()
            );
        }
    }
}

#[test]
#[ignore = "needs a graphics driver"]
fn the_gpu_runs_out_of_budget_within_a_turn_of_the_cpu() {
    // Far fewer turns than the 65,535 at which Mesa stops a loop by itself, so it is our guard that is seen to work.
    let source = "fn main(k: f32) { while result.x < k { result.x += 1.0; } }";
    let rule = compile(source, &random_rules::inputs(), &random_rules::outputs(), PIXEL_BUDGET).unwrap();
    let lanes: Vec<Vec4> = (0..2000).map(|turns| Vec4::W * turns as f32).collect();
    let results = run_on(&Gpu::open().unwrap(), &rule, &lanes);
    let stopped_on_gpu = results.iter().position(|result| result.x < 0.0).unwrap();
    let stopped_on_cpu = lanes.iter().position(|&lane| random_rules::run_alone(&rule, lane).is_err()).unwrap();
    assert_eq!(stopped_on_gpu, stopped_on_cpu + 1);
    assert_eq!(results[stopped_on_gpu - 1].x, (stopped_on_gpu - 1) as f32);
    assert!(results[stopped_on_gpu..].iter().all(|result| result.x < 0.0));
}
