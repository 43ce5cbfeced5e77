export const career = {
  'career.deck': 'Deck',
  'career.stake': 'Einsatz',
  'career.stake-of': '{stake} für das {deck}',
  'career.locked': '{name}, gesperrt',
  'career.is-locked': '{name} ist gesperrt. Zum Freischalten: {feat}.',
  'career.stake-feat': 'Gewinne mit diesem Deck beim {stake}',
  'career.and-lower': 'Die niedrigeren Einsätze gelten auch.',
  'career.unknown':
    'Deine Chronik ist gerade nicht lesbar, daher hat dieser Run das Standarddeck und den ersten Einsatz.',
  'career.recap':
    'Ante {ante, number}, bestes Ausspiel {best, number}. {count, plural, =0 {Keine Joker} other {{jokers}}}.',

  'collection.shelf': 'Kategorie',
  'collection.shelf.deck': 'Decks',
  'collection.shelf.joker': 'Joker',
  'collection.shelf.finish': 'Siegel',
  'collection.shelf.charm': 'Talismane',
  'collection.shelf.pack': 'Pakete',
  'collection.shelf.permit': 'Lizenzen',
  'collection.shelf.reward': 'Prämien',
  'collection.shelf.boss': 'Bosse',
  'collection.tally': '{count, number} von {total, number}',
  'collection.unmet':
    '{count, plural, =0 {Du hast alle entdeckt.} other {Noch # in Malatros Runs zu entdecken.}}',
  'collection.locked.deck':
    '{count, plural, =0 {Alle Decks sind frei.} other {Noch # in Malatros Runs freizuschalten.}} Ein Sieg schaltet den nächsten Einsatz des Decks frei.',
  'collection.lock': 'Zum Freischalten: {feat}',
  'collection.deck-runs':
    '{runs, plural, =0 {Noch nicht gespielt} one {# Run} other {# Runs}}{wins, plural, =0 {} one { · # Sieg} other { · # Siege}}',
  'collection.best': 'Bestwert: {stake}',
  'collection.uses.joker':
    '{uses, plural, =0 {Nie gehabt} one {# Runde gehabt} other {# Runden gehabt}} · {wins, plural, =0 {kein Sieg} one {# Sieg} other {# Siege}}',
  'collection.uses.finish':
    '{uses, plural, =0 {Nie gehabt} one {# Runde gehabt} other {# Runden gehabt}} · {wins, plural, =0 {kein Sieg} one {# Sieg} other {# Siege}}',
  'collection.uses.charm':
    '{uses, plural, =0 {Nie} one {Einmal} other {#-mal}} benutzt · {wins, plural, =0 {kein Sieg} one {# Sieg} other {# Siege}}',
  'collection.uses.pack':
    '{uses, plural, =0 {Nie} one {Einmal} other {#-mal}} geöffnet · {wins, plural, =0 {kein Sieg} one {# Sieg} other {# Siege}}',
  'collection.uses.permit':
    '{uses, plural, =0 {Nie} one {Einmal} other {#-mal}} gekauft · {wins, plural, =0 {kein Sieg} one {# Sieg} other {# Siege}}',
  'collection.uses.reward':
    '{uses, plural, =0 {Nie} one {Einmal} other {#-mal}} genommen · {wins, plural, =0 {kein Sieg} one {# Sieg} other {# Siege}}',
  'collection.uses.boss':
    '{uses, plural, =0 {Nie} one {Einmal} other {#-mal}} begegnet · {wins, plural, =0 {kein Sieg} one {# Sieg} other {# Siege}}',
  'set-note.tricksters': 'Joker, die ändern, was eine Kombination ist',
  'set-note.gardeners': 'Joker, die wachsen, und solche, die sie pflegen',
  'set-note.bargainers': 'Starke Joker mit Haken, und Wege daran vorbei',
  'set-note.traders': 'Joker, die den Laden verändern',
  'set-note.smiths': 'Joker, die Karten verbessern, und solche, die davon leben',
  'set-note.sharpers': 'Joker, die dein Deck umbauen',
  'set-note.scholars': 'Joker, die Stufen heben und belohnen',
  'set-note.travellers': 'Joker, die Runden und das Auslassen verändern',
  'set-note.legends': 'Nie im Angebot: Nur der Talisman Beschwörung ruft einen',
  'career.challenge': 'Prüfung',
  'career.won': '{name}, gewonnen',
  'career.challenge-feat': 'Gewinne noch {count, plural, one {eine Prüfung} other {# Prüfungen}}',
  'career.set-of': 'das Set „{name}“',
  'career.challenge-of': 'die Prüfung „{name}“',
  'career.nearest':
    'Am nächsten: {name}. {feat}{goal, plural, =1 {} other { (bisher {reached, number})}}.',
  'collection.shelf.set': 'Sets',
  'collection.shelf.challenge': 'Prüfungen',
  'collection.locked.set':
    '{count, plural, =0 {Alle Sets sind frei.} other {Noch # freizuschalten.}} Die Joker eines freien Sets kommen in deine Runs.',
  'collection.locked.challenge':
    '{count, plural, =0 {Alle Prüfungen sind frei.} other {Noch # freizuschalten. Jeder Sieg öffnet eine weitere.}}',
  'collection.set-size': '{jokers, plural, one {# Joker} other {# Joker}}',
  'collection.nearness': 'Dein Bestwert: {reached, number} von {goal, number}',
  'collection.challenge': '{isWon, select, true {Gewonnen} other {Noch nicht gewonnen}}',
  'collection.new': 'Neu',
} as const;
