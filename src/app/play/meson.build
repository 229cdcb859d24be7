play_sources = files(
  'wg-action-buttons.c',
  'wg-conversation.c',
  'wg-cue-sounds.c',
  'wg-dock.c',
  'wg-fuse-view.c',
  'wg-lead-chart.c',
  'wg-move-log.c',
  'wg-play-actions.c',
  'wg-play-focus.c',
  'wg-play-header.c',
  'wg-play-page.c',
  'wg-player-card.c',
  'wg-prompt-view.c',
  'wg-result-view.c',
  'wg-reader-view.c',
  'wg-rule-card.c',
  'wg-scoreboard.c',
  'wg-seat-badge.c',
  'wg-table-view.c',
  'wg-widget-util.c',
)

play_sources += gnome.compile_resources(
  'wg-play-resources',
  meson.project_source_root() / 'ui' / 'play' / 'play.gresource.xml',
  source_dir: meson.project_source_root() / 'ui' / 'play',
  c_name: 'wg_play',
)
