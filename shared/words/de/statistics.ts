export const statistics = {
  'stats.filters': 'Filter',
  'stats.period': 'Zeitraum',
  'stats.any-level': 'Alle',
  'stats.any-variant': 'Alle',
  'stats.mixed-levels': 'Gemischte Stärken',
  'stats.without-guests': 'Ohne Partien mit Gästen',
  'stats.unassisted': 'Nur Partien ohne Hilfen',

  'period.all': 'Insgesamt',
  'period.year': 'Letzte 365 Tage',
  'period.month': 'Letzte 30 Tage',
  'period.week': 'Letzte 7 Tage',
  'period.today': 'Heute',

  'stats.played': 'Gespielt',
  'stats.coverage':
    'Beendete Partien{anyLevel, select, true {} other { gegen {level}}}{unassisted, select, true { ohne Hilfen{withoutGuests, select, true { und Gäste} other {}}} other {{withoutGuests, select, true { ohne Gäste} other {}}}}, {period, select, year {letzte 365 Tage} month {letzte 30 Tage} week {letzte 7 Tage} today {heute} other {insgesamt}}{assisted, plural, =0 {} other {; # mit Cheats, Rücknahmen, Hinweisen oder bekannten Karten}}',
  'stats.won': 'Gewonnen',
  'stats.won-note': 'Von diesen Partien',
  'stats.lost': 'Verloren',
  'stats.lost-note': 'Aufgegebene eingerechnet',
  'stats.abandoned': 'Abgebrochen',
  'stats.abandoned-note': 'Nicht beendet; extra gezählt',

  'stats.form': 'Form',
  'stats.of-variant': '{variant}: {title}',
  'stats.parts': '{before}, {part}',
  'stats.win-rate': 'Siegquote',
  'stats.win-rate-note':
    'Aus {won, plural, one {# Sieg} other {# Siegen}} in {played, plural, one {# Partie} other {# Partien}}',
  'stats.streak': 'Serie',
  'stats.streak-note': 'Siege in Folge. Dein Rekord: {best, number}.',
  'stats.daily-streak': 'Tagesserie',
  'stats.daily-streak-note':
    'In Folge beim ersten Versuch gewonnene Tagesspiele{helped, plural, =0 {} other {, davon # mit Hilfe}}. Dein Rekord: {best, number}. {today}',

  'stats.today.unplayed': 'Das heutige Spiel wartet.',
  'stats.today.playing': 'Das heutige Spiel läuft{helped, select, true {, mit Hilfe} other {}}.',
  'stats.today.won':
    'Du hast das heutige Spiel{helped, select, true { mit Hilfe} other {}} gewonnen.',
  'stats.today.lost':
    'Das heutige Spiel ging{helped, select, true { trotz Hilfe} other {}} verloren.',
  'stats.today.abandoned': 'Das heutige Spiel wurde abgebrochen.',
  'stats.today.unbegun': 'Dein erster Versuch ist heute ohne Zug verfallen.',
  'stats.today.rehearsed': 'Du kanntest die heutigen Karten schon.',

  'stats.no-match': 'Keine Partie passt zu diesen Filtern',
  'stats.show-all': 'Alle Partien zeigen',
  'stats.first-game': 'Deine erste Partie {game} wartet',
  'stats.first-game-note':
    'Spiele eine zu Ende, dann wachsen hier deine Siegquote, Serien und Diagramme.',
  'stats.start': 'Partie beginnen',

  'chart.key': 'Legende',
  'chart.label': '{caption}. Die Zahlen folgen als Tabelle.',
  'chart.numbers': 'Zahlen zeigen',
  'chart.over-time': 'Ergebnisse im Zeitverlauf',
  'chart.over-time-note':
    'Beendete Partien pro {unit, select, day {Tag} week {Woche} month {Monat} other {Jahr}}',
  'chart.unit.day': 'Tag',
  'chart.unit.week': 'Woche ab',
  'chart.unit.month': 'Monat',
  'chart.unit.year': 'Jahr',
  'chart.wins': 'Siege',
  'chart.losses': 'Niederlagen',
  'chart.games': 'Partien',
  'chart.range': '{from, number} bis {to, number}',
  'chart.unscored':
    '{count, plural, one {# Partie zählt} other {# Partien zählen}} nach anderem Maß ({variant}) und {count, plural, one {fehlt} other {fehlen}} in diesen Werten.',
  'chart.by-level': 'Nach Stärke',
  'chart.share': 'Siegquote',
  'chart.wins-of': '{won, number} von {played, number}',

  'accuracy.label': 'Genauigkeit',
  'accuracy.title': 'Genauigkeit im Zeitverlauf',
  'accuracy.note':
    'Dein Schnitt, die gestrichelte Linie, liegt bei {mean, number} von 100 in {games, plural, one {# Partie} other {# Partien}}, die der Trainer bewertet hat{isByGame, select, true {} other {, dargestellt in {points, number} Gruppen}}',

  'met.title': 'Direkter Vergleich',
  'met.note':
    'Wer vor wem lag. Mehrere Computer einer Stärke zählen einmal, mit dem besten von ihnen.',
  'met.rival': 'Gegen',
  'met.partner': 'Im Team mit',
  'met.computers': 'Computer ({level})',
  'met-share.rival': 'Anteil vorn',
  'met-share.partner': 'Siegquote',
  'met-finish.ahead': 'Du vorn',
  'met-finish.behind': 'Du hinten',
  'met-finish.tied': 'Gleichauf',
  'met-finish.won-with': 'Siege',
  'met-finish.lost-with': 'Niederlagen',

  'history.title': 'Verlauf',
  'history.count':
    '{count, plural, =0 {Noch nichts da} one {# Partie} other {# Partien, neueste zuerst}}',
  'history.export': 'CSV exportieren',
  'history.ended': 'Beendet',
  'history.result': 'Ergebnis',
  'history.deal': 'Nr.',
  'history.marks': 'Vermerke',
  'history.company': 'Gespielt mit',
  'history.with': 'Mit {names}',
  'history.actions': 'Aktionen',
  'history.unknown-time': 'Unbekannt',
  'history.daily': 'Tagesspiel',
  'history.unbegun': 'Ungespielt',
  'history.watched': 'Zugeschaut',
  'history.again': 'Gleiche Karten',
  'history.pages': 'Seiten des Verlaufs',
  'history.page': 'Seite {page, number} von {last, number}',
  'history.turn.first': 'Neueste Partien',
  'history.turn.previous': 'Neuere Partien',
  'history.turn.next': 'Ältere Partien',
  'history.turn.last': 'Älteste Partien',

  'outcome.won': 'Sieg',
  'outcome.lost': 'Niederlage',
  'outcome.abandoned': 'Abgebrochen',
  'outcome.uncounted': 'Zählt nicht',

  'keeping.title': 'Deine Chronik',
  'keeping.clear': 'Chronik löschen',
  'keeping.clear-title': 'Chronik löschen?',
  'keeping.clear-text':
    'Das entfernt Ergebnisse und Verlauf aller Spiele, egal was die Filter zeigen. Mit ihnen verschwinden Malatros Freischaltungen und Sammlung, deine Genauigkeit, deine Rätselwertungen und Gäste, die an keinem Tisch sitzen. Laufende Partien und Einstellungen bleiben. Vorher wird eine Sicherung angelegt, die du mit „Wiederherstellen“ zurückholen kannst.',
  'keeping.clear-yes': 'Löschen',
  'habits.title': 'Gewohnheiten zum Üben',
  'habits.note':
    'Was dich in deinen letzten {games, number} analysierten Spielen am meisten kostete. Filter gelten hier nicht.',
  'habits.too-few':
    'Der Trainer braucht {needed, number} analysierte Spiele, um deine Gewohnheiten zu sehen, und hat {games, number}.',
  'habits.none': 'Der Trainer hat in diesen Spielen keinen Fehlgriff gefunden.',
  'habits.missed':
    '{missed, number} von {chances, plural, one {# Gelegenheit} other {# Gelegenheiten}} verpasst',
  'habits.trend.better': 'Wird besser',
  'habits.trend.worse': 'Lässt nach',
  'habits.trend.steady': 'Noch unverändert',
  'habits.trend.unknown': 'Zu früh für einen Trend',
  'habits.rating': 'Rätselwertung',
  'habits.rating-note': 'Am Ende jedes Tages, an dem du ein gewertetes Rätsel versucht hast',
} as const;
