room_sources = files(
  'wg-host.c',
  'wg-qr-view.c',
  'wg-room-invitation.c',
  'wg-room-page.c',
  'wg-room-rows.c',
)
