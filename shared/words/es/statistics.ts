export const statistics = {
  'stats.filters': 'Filtros',
  'stats.period': 'Periodo',
  'stats.any-level': 'Todos',
  'stats.any-variant': 'Todo',
  'stats.mixed-levels': 'Niveles mixtos',
  'stats.without-guests': 'Omitir partidas con invitados',
  'stats.unassisted': 'Solo partidas sin ayuda',

  'period.all': 'Siempre',
  'period.year': 'Últimos 365 días',
  'period.month': 'Últimos 30 días',
  'period.week': 'Últimos 7 días',
  'period.today': 'Hoy',

  'stats.played': 'Jugadas',
  'stats.coverage':
    'Partidas terminadas{unassisted, select, true { sin ayuda} other {}}{anyLevel, select, true {} other { en nivel {level}}}{withoutGuests, select, true {, sin invitados} other {}}, {period, select, year {últimos 365 días} month {últimos 30 días} week {últimos 7 días} today {hoy} other {desde siempre}}{assisted, plural, =0 {} other {; # con trucos, jugadas deshechas, pistas o un reparto ya visto}}',
  'stats.won': 'Ganadas',
  'stats.won-note': 'De esas partidas',
  'stats.lost': 'Perdidas',
  'stats.lost-note': 'Incluidas las rendiciones',
  'stats.abandoned': 'Abandonadas',
  'stats.abandoned-note': 'Sin terminar; cuentan aparte',

  'stats.form': 'Forma',
  'stats.of-variant': '{variant}: {title}',
  'stats.parts': '{before}, {part}',
  'stats.win-rate': '% de victorias',
  'stats.win-rate-note':
    '{won, plural, one {# victoria} other {# victorias}} en {played, plural, one {# partida} other {# partidas}}',
  'stats.streak': 'Racha',
  'stats.streak-note': 'Victorias seguidas. Tu récord es {best, number}.',
  'stats.daily-streak': 'Racha diaria',
  'stats.daily-streak-note':
    'Partidas diarias ganadas seguidas, al primer intento{helped, plural, =0 {} other {, # con ayuda}}. Tu récord es {best, number}. {today}',

  'stats.days-played': 'Días seguidos',
  'stats.days-played-note': 'En los que terminaste la partida diaria. Tu récord es {best, number}.',

  'stats.today.unplayed': 'La partida de hoy te espera.',
  'stats.today.playing':
    'La partida de hoy está en curso{helped, select, true {, con ayuda} other {}}.',
  'stats.today.won': 'Has ganado la partida de hoy{helped, select, true {, con ayuda} other {}}.',
  'stats.today.lost':
    'La partida de hoy se te ha escapado{helped, select, true {, aun con ayuda} other {}}.',
  'stats.today.abandoned': 'Has abandonado la partida de hoy.',
  'stats.today.unbegun': 'Has gastado el primer intento de hoy sin jugar.',
  'stats.today.rehearsed': 'Ya habías visto el reparto de hoy.',

  'stats.no-match': 'Ninguna partida cumple estos filtros',
  'stats.show-all': 'Ver todas las partidas',
  'stats.first-game': 'Te espera tu primera partida de {game}',
  'stats.first-game-note': 'Termina una y aquí irán creciendo tus victorias, rachas y gráficos.',
  'stats.start': 'Empezar una partida',

  'chart.key': 'Leyenda',
  'chart.label': '{caption}. Las cifras siguen en una tabla.',
  'chart.numbers': 'Ver las cifras',
  'chart.over-time': 'Evolución de los resultados',
  'chart.over-time-note':
    'Partidas terminadas cada {unit, select, day {día} week {semana} month {mes} other {año}}',
  'chart.unit.day': 'Día',
  'chart.unit.week': 'Semana del',
  'chart.unit.month': 'Mes',
  'chart.unit.year': 'Año',
  'chart.wins': 'Victorias',
  'chart.losses': 'Derrotas',
  'chart.games': 'Partidas',
  'chart.range': '{from, number} a {to, number}',
  'chart.unscored':
    '{count, plural, one {# partida se puntúa} other {# partidas se puntúan}} en otra escala ({variant}) y no {count, plural, one {entra} other {entran}} en estas cifras.',
  'chart.by-level': 'Por nivel',
  'chart.share': '% de victorias',
  'chart.wins-of': '{won, number} de {played, number}',

  'accuracy.label': 'Precisión',
  'accuracy.title': 'Evolución de la precisión',
  'accuracy.note':
    'Tu media, la línea discontinua, es de {mean, number} sobre 100 en {games, plural, one {# partida evaluada} other {# partidas evaluadas}} por el entrenador{isByGame, select, true {} other {, en {points, number} grupos}}',

  'met.title': 'Cara a cara',
  'met.note':
    'Quién quedó por delante de quién. Varias máquinas del mismo nivel cuentan como una: la mejor.',
  'met.rival': 'Contra',
  'met.partner': 'En pareja con',
  'met.computers': 'Máquina ({level})',
  'met-share.rival': '% por delante',
  'met-share.partner': '% de victorias',
  'met-finish.ahead': 'Tú delante',
  'met-finish.behind': 'Tú detrás',
  'met-finish.tied': 'Empates',
  'met-finish.won-with': 'Victorias',
  'met-finish.lost-with': 'Derrotas',

  'history.title': 'Historial',
  'history.count':
    '{count, plural, =0 {Aún no hay nada} one {# partida} other {# partidas, las más recientes primero}}',
  'history.export': 'Exportar CSV',
  'history.ended': 'Fecha',
  'history.result': 'Resultado',
  'history.deal': 'Reparto',
  'history.marks': 'Marcas',
  'history.company': 'Jugada con',
  'history.with': 'Con {names}',
  'history.actions': 'Acciones',
  'history.unknown-time': 'Desconocida',
  'history.daily': 'Partida diaria',
  'history.unbegun': 'Sin empezar',
  'history.watched': 'Como público',
  'history.again': 'Repetir este reparto',
  'history.pages': 'Páginas del historial',
  'history.page': 'Página {page, number} de {last, number}',
  'history.turn.first': 'Últimas partidas',
  'history.turn.previous': 'Partidas más recientes',
  'history.turn.next': 'Partidas más antiguas',
  'history.turn.last': 'Primeras partidas',

  'outcome.won': 'Victoria',
  'outcome.lost': 'Derrota',
  'outcome.abandoned': 'Abandono',
  'outcome.uncounted': 'No cuenta',

  'keeping.title': 'Tu registro',
  'keeping.clear': 'Borrar el registro',
  'keeping.clear-title': '¿Borrar el registro?',
  'keeping.clear-text':
    'Se eliminan los resultados y el historial de todos los juegos, sean cuales sean los filtros. Con ellos se van lo desbloqueado en Malatro y su Colección, tu precisión, tus valoraciones en los retos y los invitados sin asiento en una mesa. Las partidas en curso y los ajustes se conservan. Antes se guarda una copia, que puedes recuperar con «Restaurar».',
  'keeping.clear-yes': 'Borrar',
  'habits.title': 'Hábitos que trabajar',
  'habits.note':
    'Lo que más te ha costado en tus últimas {games, number} partidas analizadas. Los filtros no se aplican aquí.',
  'habits.too-few':
    'El entrenador necesita {needed, number} partidas analizadas para ver tus hábitos, y tiene {games, number}.',
  'habits.none': 'El entrenador no ha encontrado fallos en esas partidas.',
  'habits.missed':
    'Fallos: {missed, number} de {chances, plural, one {# ocasión} other {# ocasiones}}',
  'habits.trend.better': 'Mejorando',
  'habits.trend.worse': 'Empeorando',
  'habits.trend.steady': 'Aún sin cambios',
  'habits.trend.unknown': 'Pronto para ver una tendencia',
  'habits.rating': 'Puntuación en retos',
  'habits.rating-note': 'Al final de cada día en que intentaste un reto puntuado',
} as const;
