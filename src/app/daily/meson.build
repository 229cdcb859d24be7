daily_sources = files('wg-daily-actions.c', 'wg-daily-card.c')
