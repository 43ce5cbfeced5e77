import fs from 'node:fs';
import { Lexer } from 'marked';
import { beforeAll, describe, expect, test } from 'vitest';
import { rulesOf } from '../../electron/games/index.ts';
import { readTyped } from '../../electron/play/typing.ts';
import { typingHelp } from '../../renderer/shell/dialogs/typing-help.ts';
import { GAME_IDS } from '../../shared/games/index.ts';
import { useLanguage } from '../../shared/words/index.ts';
import { LANGUAGE_TAGS } from '../../shared/words/languages.ts';
import { atBlind, beaten, inRound, inShop } from '../games/malatro/second/runs.ts';
import { after, facesOf } from '../games/malatro/tables.ts';
import { position, statesOfRandomGame } from '../games/mickey-mantle/positions.ts';
import * as road from '../games/mille-bornes/positions.ts';
import { commonMeaning } from './typed.ts';

function malatroPositions() {
  const owned = { jokers: 'greedy twins', charms: 'torch horseshoe' };
  const shop = inShop({ wares: 'joker:twins level:flush pack:troupe' });
  const opened = after(shop, 'buy 2');
  const pack = (...wares) => ({
    ...opened,
    campaign: { ...opened.campaign, pack: { ...opened.campaign.pack, wares } },
  });
  const classic = rulesOf('malatro').start({ mode: 'classic' }, 1);
  const lastRound = inRound('AS', { roundsWon: 23 });
  return [
    classic,
    after(classic, 'add greedy'),
    after(classic, 'add scary-face'),
    atBlind(),
    inRound('AS:anchored KH 2C 7D KS 4D', owned),
    inRound('AS', { charms: 'feather-duster' }),
    beaten(inRound('AS')),
    beaten(lastRound),
    shop,
    inShop(owned),
    inShop({ charms: 'feather-duster' }),
    pack({ kind: 'joker', id: 'twins' }),
    pack({ kind: 'card', id: 'KS', face: facesOf('KS')[0] }),
  ];
}

function roadPositions() {
  const table = { rules: 'jamb', players: 3 };
  const hand = '100 25 roll stop flat-tire out-of-gas gasoline spare-tire speed-limit';
  const safeties = 'puncture-proof driving-ace';
  const holding = (car) =>
    road.positionAt(table, { hands: [`${hand} ${safeties}`], cars: [car, '', 'roll'] });
  const ambush = road.positionAt(table, {
    hands: ['flat-tire 25', '25', 'puncture-proof 25'],
    cars: ['', '', 'roll'],
  });
  const racing = (hand, car) => road.position('jamb', { hand, car, theirCar: 'roll' });
  const at700 = road.after(racing('100 25', road.SAFE_600), 'play 100');
  return [
    ...['', 'roll', 'roll flat-tire', 'roll out-of-gas'].map(holding),
    racing('speed-limit', ''),
    { ...racing('25', ''), stage: 'draw' },
    road.after(ambush, 'play flat-tire on 2'),
    at700,
    road.after(at700, 'finish'),
  ];
}

const POSITIONS = {
  'mickey-mantle': [
    position('7H 8H 9H', '7C 10H', '2C', '3C'),
    ...statesOfRandomGame({ seats: 3, passes: 3, length: 'match' }, 1),
  ],
  'mille-bornes': roadPositions(),
  malatro: malatroPositions(),
};

/** Whether the text selects cards, or makes a move that the rules accept. */
function worksAt(game, state, text) {
  const rules = rulesOf(game);
  const reading = readTyped(game, rules.view(state, rules.toAct(state) ?? 0), {
    text,
    selection: [0],
  });
  return reading.kind === 'move' ? rules.play(state, reading.move).ok : 'selection' in reading;
}

const asksForHelp = (text) => commonMeaning(text)?.opensHelp === true;

/** All that is set as code in the first column of the help's tables. */
function examplesOf(game, tag, isExercise) {
  const page = new URL(`../../docs/rules/${tag === 'en' ? '.' : tag}/${game}.md`, import.meta.url);
  const help = Lexer.lex(typingHelp(fs.readFileSync(page, 'utf8'), isExercise));
  return help
    .flatMap(({ rows = [] }) => rows.flatMap(([{ tokens }]) => tokens))
    .filter(({ type }) => type === 'codespan')
    .map(({ text }) => text);
}

describe.each(LANGUAGE_TAGS)('in %s', (tag) => {
  beforeAll(() => useLanguage(tag));

  test.each(GAME_IDS)('each example in a puzzle of %s is a move that works', (game) => {
    const examples = examplesOf(game, tag, true);
    expect(asksForHelp(examples.pop())).toBe(true);
    expect(examples.length).toBeGreaterThan(5);
    const works = (text) =>
      !commonMeaning(text) && POSITIONS[game].some((state) => worksAt(game, state, text));
    expect(examples.filter((text) => !works(text))).toEqual([]);
  });

  test.each(GAME_IDS)('the table of %s adds its own words', (game) => {
    const moves = examplesOf(game, tag, true);
    const added = examplesOf(game, tag, false).filter((text) => !moves.includes(text));
    const actions = added.map((text) => commonMeaning(text).type);
    expect(actions).toEqual(['continue', 'random', 'random', 'undo', 'redo', 'hint', 'lift']);
  });

  test('the English word asks for help too, however it is written', () => {
    expect(['help', ' HELP! ', 'help?', 'ｈｅｌｐ'].every(asksForHelp)).toBe(true);
    expect(['h', 'helper', 'help 7C', '…'].some(asksForHelp)).toBe(false);
  });
});
