format: 1
hidden: true
shots:
  sampler: {scene: SamplerScene, frames: 30, size: [800, 450]}
  bloom: {scene: SamplerScene, params: {pixel_art: true}, frames: 30, size: [800, 450], needs_gl: true}
  options: {scene: OptionsScene, frames: 30, size: [720, 405], needs_gl: true}
  controls: {scene: ControlsScene, frames: 30, size: [720, 405]}
