play_sources = files('wg-play-page.c')
