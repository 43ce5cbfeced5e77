export const ideas = {
  'puzzle.prompt.malatro':
    'Finde das beste Ausspiel oder den besten Abwurf. In einem Run darfst du vorher Joker verschieben.',
  'idea.joker-order': 'Jokerreihenfolge',
  'lesson-of.joker-order':
    'Joker wirken von links nach rechts. In anderer Reihenfolge können sie aus denselben Karten mehr herausholen.',
  'why.joker-order':
    'Stelle Joker, die zum Multiplikator addieren, vor die, die ihn vervielfachen: (4 + 8) × 2 ist 24, aber 4 × 2 + 8 ist 16.',
  'unless.joker-order':
    'Ein kopierender Joker braucht den richtigen Nachbarn, und manche Bosse schalten einen Platz der Reihe ab.',
  'idea.flush-draw': 'Auf Flush ziehen',
  'lesson-of.flush-draw': 'Behalte die Karten einer Farbe und zähle, wie viele davon noch kommen.',
  'why.flush-draw':
    'Bei vier Karten einer Farbe vollenden etwa neun den Flush, und vier neue Karten bringen meistens eine davon.',
  'unless.flush-draw':
    'Ist viel von der Farbe weg oder reicht ein Flush nicht fürs Ziel, ziehe auf etwas anderes.',
  'idea.straight-draw': 'Auf Straße ziehen',
  'lesson-of.straight-draw':
    'Behalte vier Karten einer Straße und zähle, wie viele noch kommen, die sie vollenden.',
  'why.straight-draw':
    'Vier Karten in Folge lassen sich an beiden Enden vollenden, mit acht Karten. Das ist fast so gut wie ein Flush-Ansatz.',
  'unless.straight-draw':
    'Mit einer Lücke in der Mitte oder einem Ass am Ende helfen nur vier Karten.',
  'idea.keeping-pairs': 'Auf ein Paar bauen',
  'lesson-of.keeping-pairs':
    'Karten gleichen Werts punkten schon jetzt und können nur besser werden. Behalte sie und ziehe dazu.',
  'why.keeping-pairs':
    'Ein verpasster Flush bringt fast nichts. Ein verpasstes Full House ist immer noch ein Paar oder zwei.',
  'unless.keeping-pairs':
    'Reicht nur eine große Kombination fürs Ziel, nützt eine sichere kleine nichts.',
  'idea.two-ways': 'Zwei Eisen im Feuer',
  'lesson-of.two-ways': 'Behalte Karten, aus denen mehr als eine Kombination werden kann.',
  'why.two-ways':
    'Die Chancen beider Ansätze addieren sich, und du wählst erst, wenn du die neuen Karten siehst.',
  'unless.two-ways':
    'Jede behaltene Karte ist eine gezogene weniger. Zwei schwache Ansätze sind schlechter als ein starker.',
  'idea.drawing-afresh': 'Neu ziehen',
  'lesson-of.drawing-afresh':
    'Führt nichts auf deiner Hand zu genug Punkten, behalte die besten Karten und ziehe so viele wie möglich.',
  'why.drawing-afresh':
    'Fünf neue Karten bieten mehr Wege zu einer großen Kombination als ein schwacher Ansatz.',
  'unless.drawing-afresh':
    'Zerreiße keinen Ansatz, dem nur eine Karte fehlt und der fürs Ziel reicht.',
  'idea.saving-a-discard': 'Einen Abwurf sparen',
  'lesson-of.saving-a-discard':
    'Bringt deine Hand schon ihren Anteil am Ziel, spiele sie und spare die Abwürfe.',
  'why.saving-a-discard':
    'Auch ein Ausspiel bringt neue Karten, und ein Abwurf ist bei einer schwachen Hand am meisten wert.',
  'unless.saving-a-discard':
    'Beim letzten Ausspiel gibt es nichts mehr, wofür du sie sparen könntest.',
  'idea.playing-for-later': 'Für später spielen',
  'lesson-of.playing-for-later':
    'Nutze ein Ausspiel auch als Abwurf: Fülle es mit unnötigen Karten und behalte die einer großen Kombination.',
  'why.playing-for-later':
    'Eine große Kombination bringt mehr als mehrere kleine, und jede gespielte Karte bringt eine neue.',
  'unless.playing-for-later':
    'Beim letzten Ausspiel, oder wenn eines das Ziel erreicht, zählen nur seine Punkte.',
  'idea.using-discards': 'Abwürfe nutzen',
  'lesson-of.using-discards':
    'Teile, was noch fehlt, durch die übrigen Ausspiele. Bringt deine Hand weniger, wirf erst ab.',
  'why.using-discards':
    'Ausspiele sind knapp, und ein schwaches ist für immer weg. Ein Abwurf kostet keines.',
  'unless.using-discards':
    'Eine Hand, die ihren Anteil schon bringt, spielt man, und manche Joker und Bosse machen Abwürfe teuer.',
  'idea.best-play': 'Das beste Ausspiel finden',
  'lesson-of.best-play':
    'Suche vor dem Ausspiel die ganze Hand nach Straßen, Flushs und dem ab, was deine Joker belohnen.',
  'why.best-play':
    'Chips werden multipliziert, also bringt eine etwas bessere Kombination oft das Doppelte.',
  'unless.best-play':
    'Ein kleineres Ausspiel ist richtig, wenn es die Karten eines viel größeren behält.',
  'idea.using-a-charm': 'Einen Talisman nutzen',
  'lesson-of.using-a-charm':
    'Probiere vor einem Ausspiel, das verlieren würde, jeden Talisman an den Karten, die fast eine Kombination bilden.',
  'why.using-a-charm':
    'Eine geänderte Karte macht aus vier einer Farbe einen Flush. Ein Talisman, der am Ende des Runs übrig ist, war verschenkt.',
  'unless.using-a-charm':
    'In einer Runde, die du ohnehin gewinnst, behalte einen Talisman, der nur in Runden hilft.',
  'idea.spending': 'Rechtzeitig ausgeben',
  'lesson-of.spending':
    'Verlasse keinen Laden mit Geld, das dich für den nächsten Boss stärker gemacht hätte.',
  'why.spending':
    'Die Ziele wachsen schneller als die Zinsen, und nach einem verlorenen Blind ist Geld nichts mehr wert.',
  'unless.spending': 'Schaffst du schon ein Mehrfaches des Boss-Ziels, lass das Geld arbeiten.',
  'idea.best-buy': 'Der beste Kauf',
  'lesson-of.best-buy':
    'Kaufe, was deiner Reihe fehlt: Chips, mehr Multiplikator oder etwas, das ihn vervielfacht.',
  'why.best-buy':
    'Die drei werden miteinander multipliziert, also bringt es am meisten, das Schwächste zu stärken.',
  'unless.best-buy':
    'Am Anfang kann ein Joker, der wächst oder verdient, besser sein als einer, der heute mehr bringt.',
  'idea.saving-money': 'Das Geld behalten',
  'lesson-of.saving-money': 'Lass ein Angebot liegen, das zu deiner Spielweise wenig beiträgt.',
  'why.saving-money': 'Gespartes Geld bringt Zinsen und bezahlt den starken Joker, wenn er kommt.',
  'unless.saving-money':
    'Ist der nächste Boss außer Reichweite, zählt jeder Zuwachs mehr als Ersparnisse.',
  'idea.selling': 'Einen Joker verkaufen',
  'lesson-of.selling':
    'Verkaufe deinen schwächsten Joker, wenn sein Platz oder Preis einen klar besseren ermöglicht.',
  'why.selling':
    'Ein Joker, der die erste Ante gewann, bringt in der fünften oft kaum noch etwas, und Plätze sind knapp.',
  'unless.selling':
    'Ein gewachsener Joker verliert beim Verkauf alles. Verkaufe nie, bevor du weißt, was ihn ersetzt.',
  'idea.skipping': 'Spielen oder auslassen',
  'lesson-of.skipping':
    'Spiele einen Blind, außer seine Prämie ist mehr wert als sein Lohn und ein Besuch im Laden.',
  'why.skipping':
    'Jeder Laden ist eine Gelegenheit, stärker zu werden, und der Boss kommt so oder so.',
  'unless.skipping':
    'Eine bleibende Prämie, etwa ein Joker oder eine Stufe, kann mehr wert sein als ein Laden, für den dir das Geld fehlt.',
} as const;
