gst_app_dep = dependency('gstreamer-app-1.0', version: '>= 1.22', include_type: 'system')

sound_lib = static_library(
  'sound',
  'wg-mixer.c',
  'wg-sound-device.c',
  'wg-sound-pipeline.c',
  'wg-speaker.c',
  'wg-synth.c',
  c_args: api_pins,
  dependencies: [gio_dep, gst_app_dep, math_dep],
)

sound_dep = declare_dependency(link_with: sound_lib, include_directories: '.', dependencies: gio_dep)
