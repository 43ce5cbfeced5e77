export const family = {
  'people.owner': 'Gastgeber',
  'people.unknown': 'Gast',
  'people.as-guest': '{name} (Gast)',
  'people.as-owner': '{name} (Gastgeber)',
  'people.computer': 'Computer {number, number}',

  'character.hedgehog': 'Igel',
  'character.duck': 'Ente',
  'character.badger': 'Dachs',
  'character.squirrel': 'Hörnchen',
  'character.hare': 'Hase',
  'character.wolf': 'Wolf',
  'character.fox': 'Fuchs',
  'character.owl': 'Eule',

  'command.names': 'Namen',
  'names.note':
    'Ein Name hat bis zu {limit, number} Zeichen, in beliebiger Schrift. Alte Partien zeigen den neuen Namen.',
  'names.own': 'Dein Name',
  'names.guests': 'Gäste',
  'names.no-guests': 'Noch keine. Wähle dafür „Eigener Tisch“ unter „Neues Spiel“.',
  'names.rename': 'Neuer Name für {name}',
  'names.save': 'Speichern',
  'names.remove': 'Entfernen',
  'names.remove-guest': '{name} entfernen',
  'names.remove-title': '{name} entfernen?',
  'names.remove-note':
    'Alte Partien behalten den Namen, aber kein neuer Tisch bietet diesen Gast an. Das lässt sich nicht rückgängig machen.',
  'names.removed': '{name} wurde entfernt.',
  'name-problem.reserved':
    'Diesen Namen verwendet das Spiel selbst. Ergänze eine Initiale oder wähle einen anderen.',
  'name-problem.empty': 'Der Name ist leer. Gib mindestens ein Zeichen ein.',
  'name-problem.too-long': 'Der Name ist zu lang: Erlaubt sind {limit, number} Zeichen.',
  'name-problem.doubled': 'So heißt schon jemand. Ergänze zur Unterscheidung eine Initiale.',

  'seats.custom': 'Eigener Tisch',
  'seats.simple': 'Einfache Auswahl',
  'seats.title': 'Wer sitzt wo',
  'seats.seat': 'Platz {number, number}',
  'seats.team': 'Team {number, number}',
  'seats.group.people': 'Personen',
  'seats.group.characters': 'Figuren',
  'seats.group.computers': 'Einfache Computer',
  'seats.you': '{isNamed, select, true {{name} (du)} other {Du}}',
  'seats.new-guest': 'Neuer Gast',
  'seats.computer': 'Computer',
  'seats.with-level': '{name} · {level}',
  'seats.owner': 'Zählt für deine Chronik.',
  'seats.guest': 'Dein Gast.',
  'seats.guest-name': 'Name des Gastes auf Platz {number, number}',
  'seats.name-note': 'Name: bis zu {limit, number} Zeichen',
  'seats.own-name-note': 'Dein Name (optional)',
  'seats.level.easy': 'Spielt einfach.',
  'seats.level.normal': 'Spielt solide.',
  'seats.level.expert': 'Denkt weit voraus.',
  'seats.company.alone':
    'Gib einem Gast einen Platz, um gemeinsam zu spielen. Namen haben bis zu {limit, number} Zeichen.',
  'seats.company.shared':
    'Ihr reicht den Computer herum, mit einem Vorhang zwischen den Zügen. Namen haben bis zu {limit, number} Zeichen.',
  'seats.company.guests':
    'Du spielst nicht mit, also zählt die Partie nicht für deine Statistik. Namen haben bis zu {limit, number} Zeichen.',
  'seats.company.nobody':
    'Auf allen Plätzen spielen Computer, und du schaust zu. Die Partie zählt nicht.',

  'curtain.pass': 'Gib den Computer an {name}',
  'curtain.look-away': 'Alle anderen: bitte wegschauen.',
  'curtain.out-of-turn':
    'Eine Gelegenheit, außer der Reihe zu antworten. Alle, die infrage kommen, sehen ihre Karten an, also verrät das nichts.',
  'curtain.lift': 'Meine Karten zeigen',
  'curtain.news': 'Seit deinem letzten Zug',
  'curtain.status': 'Warten auf {name}. Wähle „Meine Karten zeigen“ oder tippe „zeigen“.',
  'curtain.no-answer': 'Darauf hast du keine Antwort. Leg deine Karten weg, wenn du so weit bist.',
  'curtain.put-away': 'Karten weglegen',
  'curtain.falling': 'Dein Zug ist vorbei. Deine Karten werden weggelegt\u00a0…',

  'refusal.curtain-down':
    'Der Vorhang ist zu. Wer dran ist, wählt „Meine Karten zeigen“ oder tippt „zeigen“.',
  'refusal.no-curtain': 'Es gibt keinen Vorhang zu öffnen.',
  'refusal.nobody-looking': 'Gib auf, wenn du am Zug bist und deine Karten zu sehen sind.',
  'refusal.not-yours-to-undo':
    'Du kannst nur deinen eigenen letzten Zug zurücknehmen, bevor die nächste Person ihre Karten gesehen hat.',

  'table.not-seated': 'Nur Gäste: zählt nicht',
  'question.concede-rival': 'Sie endet sofort für alle und zählt nicht.',
  'question.concede-owner': 'Sie endet sofort für alle und zählt als Niederlage für {name}.',
  'question.demo-shared':
    'Der Experte spielt für alle, mit verdeckten Karten. Die Partie kommt als abgebrochen in die Chronik von {name}. Ihr könnt die Demo stoppen und weiterspielen, aber das zählt nicht.',
  'ending.conceded-by': '{name} hat aufgegeben',
  'ending.record-of': 'Chronik von {name}',
} as const;
