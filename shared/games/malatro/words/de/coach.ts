export const coach = {
  'malatro.chance-of': 'Siegchance',
  'malatro.chances.round': 'Die Chance, auf Stufe Normal das Ziel zu erreichen.',
  'malatro.chances.blind': 'Die Chance, auf Stufe Normal diesen Blind zu schlagen.',
  'malatro.chances.run':
    'Die Chance, auf Stufe Normal den Run zu gewinnen, wenn der Rest dieses Besuchs bestmöglich läuft.',
  'malatro.chances.next-boss': 'Die Chance, auf Stufe Normal am Boss dieser Ante vorbeizukommen.',

  'malatro.reason.wins-now': '{combination} bringt {score, number}, und das reicht für das Ziel',
  'malatro.reason.best-score':
    '{combination} bringt {score, number}, und mehr ist mit den sichtbaren Karten nicht drin',
  'malatro.reason.plays-and-keeps':
    '{combination} bringt {score, number}. Ein anderes Ausspiel bringt jetzt mehr, aber {count, plural, =0 {dieses} other {{kept} zu behalten}} zahlt sich über die Runde eher aus',
  'malatro.reason.draws-to':
    '{count, plural, =0 {Neu zu ziehen} other {{kept} zu behalten}} ergibt in {chance} der Fälle {combination}{unbeatable, select, true {} other { oder Besseres}}',
  'malatro.reason.plays-unseen':
    'Spielt {count, plural, one {# verdeckte Karte} other {# verdeckte Karten}} und schafft so Platz für neue',
  'malatro.reason.best-jokers':
    '{count, plural, =0 {Ohne Joker} other {Mit der Wahl {jokers}}} hast du die beste Chance, bei einem Ziel von {target, number}',
  'malatro.reason.strengthens':
    '{name}{hasPartner, select, true {, zusammen mit {partner},} other {}} bringt deine mittlere Runde gegen den Boss ({boss}) von {before, number} auf {after, number}. Sein Ziel ist {target, number}',
  'malatro.reason.pays-later':
    '{name} hilft in der nächsten Runde wenig, zahlt sich aber später im Run aus',
  'malatro.reason.makes-room': '{name} zu verkaufen schafft Platz für etwas Wertvolleres: {wanted}',
  'malatro.reason.not-missed': '{name} bringt weniger als der Verkaufserlös',
  'malatro.reason.better-order':
    '{name} zu verschieben bringt die erwarteten Punkte einer Runde von {before, number} auf {after, number}',
  'malatro.reason.look-again':
    'Neue Ware ist wohl mehr wert als diese, selbst nach Abzug der {price}',
  'malatro.reason.save-money':
    'Nichts, was du kaufen kannst, ist seinen Preis wert{interest, plural, =0 {} other {, und deine {money} bringen pro Runde #\u00a0$ Zinsen}}',
  'malatro.reason.order-wins':
    '{name} zu verschieben führt zu einem Ausspiel von {score, number}, und das reicht für das Ziel',
  'malatro.reason.rescues':
    '{name} bringt die Chance, diesen Blind zu schlagen, von {before} auf {after}',
  'malatro.reason.in-reserve': '{name} lohnt sich als Reserve für eine schlechte Runde',
  'malatro.reason.worth-opening': 'Das Beste aus einem {name} ist den Preis wahrscheinlich wert',
  'malatro.reason.worth-skipping':
    'Die Prämie „{reward}“ ist mehr wert als der Lohn dieses Blinds und sein Laden',
  'malatro.reason.worth-playing':
    'Der Lohn dieses Blinds und sein Laden sind mehr wert als die Prämie „{reward}“',
  'malatro.reason.nothing-wanted': 'Nichts hier würde dir helfen',
  'malatro.reason.only-move': 'Hier gibt es sonst nichts zu entscheiden',
  'malatro.reason.grows':
    '{name} wächst. Deine mittlere Runde gegen den Boss ({boss}) bringt jetzt {before, number}, nach {rounds, plural, one {# Runde} other {# Runden}} Wachstum etwa {after, number}. Sein Ziel ist {target, number}',
  'malatro.reason.charm-wins':
    '{name} führt zu einem sicheren Sieg{score, plural, =0 {} other {, mit einem Ausspiel von #}}',
  'malatro.reason.draws-freely':
    'Der Abwurf riskiert nichts, denn danach hast du sicher {combination}',
  'malatro.lack.line': '„{move}“ samt dem, was folgte,',
  'malatro.lack.move': '„{move}“',
  'malatro.lack.scores':
    '{over} bringt {score, number} ({combination}), {plays, plural, =0 {und es fehlen {left, number}} one {und lässt {left, number} für das letzte Ausspiel} other {und lässt {left, number} für # Ausspiele}}',
  'malatro.lack.draws-to':
    '{over} ergibt in {chance} der Fälle {combination}{unbeatable, select, true {} other { oder Besseres}} und erreicht das Ziel seltener',
  'malatro.lack.lower-draw':
    'Dein höchstes Ausspiel bringt dann im Schnitt etwa {score, number}, gegenüber {lower, number} nach {over}',
  'malatro.lack.leaves':
    '{over} lässt dir {money} und gegen den Boss ({boss}) eine mittlere Runde von {after, number}{changes, select, true { statt {before, number}} other {}}{isGamble, select, true {, dazu, was das Glück bringt} other {}}',
  'malatro.lack.wins-less': '{over} lässt eine Chance von {chance}, gegenüber {bestChance}',
} as const;
