runner_sources += files(
  'canvas.c',
  'film.c',
  'gif.c',
  'palette.c',
  'player.c',
  'screen.c',
  'show.c',
)
