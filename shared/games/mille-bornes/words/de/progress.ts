export const progress = {
  'mille-bornes.lesson.safeties': 'Trümpfe, Coup und Verlängerung',
  'mille-bornes.cue.roll':
    'Fahre genau 700 km. In jedem Zug ziehst du eine Karte und spielst eine. Klicke zum Losfahren auf Freie Fahrt.',
  'mille-bornes.cue.miles': 'Du fährst, also spiele die 200 und komm so weit voran.',
  'mille-bornes.cue.hazard': 'Rote Karten sind Hindernisse für das andere Auto: Spiele Stopp.',
  'mille-bornes.cue.remedy':
    'Eine Reifenpanne hat dich gestoppt. Jedes Hindernis hat seine Abhilfe, hier den Ersatzreifen.',
  'mille-bornes.cue.roll-again': 'Nach einer Abhilfe brauchst du wieder Freie Fahrt.',
  'mille-bornes.cue.two-hundreds': 'Spiele deine zweite 200. Mehr erlaubt eine Fahrt nicht.',
  'mille-bornes.cue.discard':
    'Das Tempolimit erlaubt nur 25 und 50, also passt nichts. Klicke auf ein übriges Benzin, um es abzuwerfen.',
  'mille-bornes.cue.limit': 'Mit Limit-Ende darfst du wieder schnell fahren.',
  'mille-bornes.cue.drive': 'Die Straße ist frei: Fahre 100.',
  'mille-bornes.cue.exactly':
    'Du darfst nicht übers Ziel hinaus, und noch eine 100 ergibt genau 700.',
  'mille-bornes.cue.finish':
    'Bei 700 kannst du aufhören oder weiterfahren. Beende die Fahrt, dann gewinnst du.',
  'mille-bornes.cue.safety':
    'Ein Trumpf schützt dich für immer und bringt einen weiteren Zug. Mit Vorfahrt brauchst du nie Freie Fahrt.',
  'mille-bornes.cue.keep-ace': 'Halte deinen anderen Trumpf noch verborgen, und fahre 200.',
  'mille-bornes.cue.coup':
    'Ein Unfall, und du hast den Trumpf dazu! Sofort zu antworten ist ein Coup fourré und bringt 300 Punkte.',
  'mille-bornes.cue.after-coup': 'Der Unfall ist weg, und du bist noch dran: Fahre 100.',
  'mille-bornes.cue.extend':
    'Du liegst weit vorn und hast die 300 km auf der Hand: Verlängere auf 1000 für einen Bonus.',
  'mille-bornes.cue.long-trip': 'Jetzt fahren beide Autos bis 1000: Spiele die 200.',
  'mille-bornes.cue.last': 'Noch eine 100, dann bist du im Ziel.',
  'mille-bornes.instead.no-discard':
    'Abwerfen verschenkt den Zug, wenn dir eine Karte weiterhilft.',
  'mille-bornes.instead.largest':
    'Spiele die größere Strecke, solange es geht: Ein Hindernis kann jederzeit kommen.',
  'mille-bornes.instead.discard':
    'Deine Kilometer brauchst du noch. Du hast zweimal Benzin, eins davon kann weg.',
  'mille-bornes.instead.finish':
    'Für die längere Fahrt hast du keine Kilometer. Nimm den Sieg jetzt mit.',
  'mille-bornes.instead.keep-ace':
    'Mach den markierten Zug und behalte das Fahr-Ass: Als Antwort auf einen Unfall ist es mehr wert.',
  'mille-bornes.instead.coup': 'Sobald du ziehst, sind der Coup und seine 300 Punkte dahin.',
  'mille-bornes.instead.extend':
    'Beenden ist sicher, aber mit diesen Karten ist 1000 zwei Züge entfernt und bringt mehr.',
  'mille-bornes.lesson-end.first':
    'Du gewinnst! Ein Match sind mehrere solche Etappen bis 5.000 Punkte. Eine zweite Lernpartie zeigt die Trümpfe.',
  'mille-bornes.lesson-end.safeties':
    'Du gewinnst, mit Coup und Verlängerung! Behalte einen Trumpf, solange sein Hindernis kommen kann, und verlängere, wenn du die Kilometer hast.',
  'ladder.contest.mille-bornes': 'Ein Match zu zweit, bis 5.000 Punkte.',
  'daily.mark.mille-bornes':
    '{won, select, true {Der Experte gewann: Gewinne mit über {score, number}} other {Der Experte verlor: Gewinne, oder übertriff {score, number}}}',
  'medal.two-coups': 'Doppelter Konter',
  'medal.many-coups': 'Fechtmeister',
  'medal.long-road': 'Der lange Weg',
  'medal.shut-out': 'Am Start gelassen',
  'medal.grand-hand': 'Große Fahrt',
  'medal.overtaking': 'Überholspur',
  'medal-note.two-coups': 'Lande {goal, number} Coups in einer Etappe.',
  'medal-note.many-coups': 'Lande insgesamt {goal, number} Coups.',
  'medal-note.long-road': 'Vollende {goal, number} Fahrten über 1000 km.',
  'medal-note.shut-out': 'Erreiche 700, ohne dass ein Gegner losgekommen ist.',
  'medal-note.grand-hand': 'Hol {goal, number} Punkte in einer Etappe.',
  'medal-note.overtaking': 'Gewinne ein Match nach {goal, number} Punkten Rückstand.',
} as const;
