import { beforeAll, describe, expect, test } from 'vitest';
import { rulesOf } from '../../electron/games/index.ts';
import { tidy } from '../../electron/games/typed-text.ts';
import { readTyped } from '../../electron/play/typing.ts';
import { cardLabel, cardName } from '../../renderer/words/cards.ts';
import { DECK } from '../../shared/cards.ts';
import { GAME_IDS, infoOf } from '../../shared/games/index.ts';
import { ENHANCEMENTS } from '../../shared/games/malatro/pieces.ts';
import { CARDS } from '../../shared/games/mille-bornes/cards.ts';
import { CAR_COLOURS } from '../../shared/games/mille-bornes/info.ts';
import { glossary, t, termsOf, useLanguage } from '../../shared/words/index.ts';
import { LANGUAGE_TAGS } from '../../shared/words/languages.ts';
import { inNotation } from '../../electron/play/interpreter.ts';
import { commonMeaning } from './typed.ts';

const OPTIONS = { 'mille-bornes': { rules: 'jamb' }, malatro: { mode: 'run' } };
const optionsOf = (game) => OPTIONS[game] ?? infoOf(game).defaultOptions;

const firstView = (game) => rulesOf(game).view(rulesOf(game).start(optionsOf(game), 1), 0);
const read = (game, text) => readTyped(game, firstView(game), { text, selection: [] });

const pairsIn = (terms) =>
  Object.entries(terms).flatMap(([notation, words]) => words.map((word) => [word, notation]));

describe.each(LANGUAGE_TAGS.filter((tag) => tag !== 'en'))('in %s', (tag) => {
  beforeAll(() => useLanguage(tag));

  test('every playing card can be typed as it is shown and as it is spoken', () => {
    for (const card of DECK) {
      for (const text of [cardLabel(card), cardName(card), card])
        expect(read('mickey-mantle', text), text).toEqual({ kind: 'move', move: card });
    }
  });

  test('every card and colour of Mille Bornes can be typed as it is shown', () => {
    for (const card of CARDS) {
      const name = t(`mille-bornes.card.${card}`);
      expect(read('mille-bornes', name), name).toEqual(read('mille-bornes', card));
    }
    for (const colour of CAR_COLOURS)
      expect(
        inNotation(t(`mille-bornes.colour.${colour}`), glossary(), termsOf('mille-bornes')),
      ).toBe(colour);
  });

  test('every enhancement can be typed as it is shown', () => {
    for (const id of ENHANCEMENTS)
      expect(inNotation(t(`enhancement.${id}`), glossary(), termsOf('malatro'))).toBe(id);
  });

  test.each(GAME_IDS)('each word of %s has one meaning, which English does not hide', (game) => {
    const { verbs, words } = termsOf(game);
    for (const [notation, typed] of Object.entries({ ...verbs, ...words }))
      expect(typed.length, notation).toBeGreaterThan(0);

    for (const [word, notation] of pairsIn({ ...verbs, ...words })) {
      expect(inNotation(word, glossary(), termsOf(game)), word).toBe(tidy(notation));
      expect(commonMeaning(word), word).toBe(null);
      if (notation !== 'the') expect(read(game, word), word).toEqual(read(game, notation));
    }
  });

  test('the table’s own words mean nothing else in English', () => {
    for (const [word, notation] of pairsIn(glossary().table)) {
      expect(commonMeaning(word), word).toEqual(commonMeaning(notation));
      if (tidy(word) === notation) continue;
      for (const game of GAME_IDS) {
        const { refusal } = rulesOf(game).readMove(firstView(game), word, []);
        expect(refusal?.code, word).toBe('unknown-move');
      }
    }
  });
});
