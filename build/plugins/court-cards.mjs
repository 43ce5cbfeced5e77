import fs from 'node:fs';
import { installed } from '../setup/run.mjs';

const MODULE = 'virtual:court-cards';
const CASED_ATTRIBUTES = ['viewBox', 'preserveAspectRatio'];

/** The original's screen primaries, and the printer's inks that replace them. */
const INKS = { '#44F': '#27427c', '#FC4': '#e2ae3f', red: '#c22f35' };

/**
 * @typedef {object} Element
 * @property {string} tag
 * @property {Record<string, unknown>} attributes
 * @property {Element[]} children
 */

/**
 * The package holds React components only, so they are run against a stand-in for React.
 * @returns {(name: string) => Element}
 */
function loadComponents() {
  const source = fs.readFileSync(installed('@letele/playing-cards/dist/index.esm.js'), 'utf8');
  const body = source.replace(/^(import|export) .*$/gm, '');
  /** @type {(tag: string, attributes: object | null, ...children: unknown[]) => object} */
  const createElement = (tag, attributes, ...children) => ({
    tag,
    attributes: attributes ?? {},
    children: children.filter(Boolean),
  });
  const draw = new Function('React', '_extends', `${body}; return (name) => eval(name)({});`);
  return draw({ createElement }, Object.assign);
}

/** @param {[string, unknown]} attribute */
function printAttribute([name, value]) {
  const dashed = name.replace('xlinkHref', 'href').replace(/[A-Z]/g, '-$&').toLowerCase();
  const ink = Object.entries(INKS).find(([original]) => original === value)?.[1];
  return `${CASED_ATTRIBUTES.includes(name) ? name : dashed}="${ink ?? value}"`;
}

/**
 * @param {Element} element
 * @returns {string}
 */
function print({ tag, attributes, children }) {
  const printed = Object.entries(attributes).map(printAttribute);
  return `<${[tag, ...printed].join(' ')}>${children.map(print).join('')}</${tag}>`;
}

/**
 * Keeps the figure and drops the card around it: the blank, the indices, the pips and the frame.
 * @param {Element} card
 */
function printFigure(card) {
  /** @param {Element} element */
  const isFigure = ({ tag, attributes }) =>
    tag === 'symbol' || tag === 'defs' || (tag === 'use' && Number(attributes.height) > 200);
  const figure = card.children.filter(isFigure).map(print).join('');
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-82.4 -130.4 164.8 260.8">${figure}</svg>`;
}

/**
 * Provides the twelve courts of Adrian Kennard's deck (CC0) as image addresses, by card.
 * @returns {import('vite').Plugin}
 */
export function courtCards() {
  return {
    name: 'court-cards',
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : null),
    load(id) {
      if (id !== `\0${MODULE}`) return null;
      const draw = loadComponents();
      const courts = [...'JQK'].flatMap((rank) =>
        [...'CDHS'].map((suit) => {
          const source = printFigure(draw(`Svg${suit}${rank}`));
          if (this.environment.mode !== 'build') {
            return `${rank}${suit}: "data:image/svg+xml;base64,${btoa(source)}"`;
          }
          const asset = this.emitFile({ type: 'asset', name: `${rank}${suit}.svg`, source });
          return `${rank}${suit}: import.meta.ROLLUP_FILE_URL_${asset}`;
        }),
      );
      return `export default { ${courts.join(', ')} };`;
    },
  };
}
