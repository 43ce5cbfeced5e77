// A made-up language: English in other letters, with every word 40% longer.
import { parse, TYPE, type MessageFormatElement } from '@formatjs/icu-messageformat-parser';
import { printAST } from '@formatjs/icu-messageformat-parser/printer.js';
import { language as english } from './en/index.ts';
import type { Language, MessageKey } from './messages.ts';

const LETTERS = 'áƀçðéƒĝĥíĵķļɱñóþǫŕšţúṽŵẋýž';
const GROWTH = 0.4;

function stretchWord(word: string): string {
  const longer = word + word.slice(word.length - Math.round(word.length * GROWTH)).toLowerCase();
  return longer.replace(/[a-z]/gi, (letter) => {
    const other = LETTERS.charAt(parseInt(letter, 36) - 10);
    return letter === letter.toLowerCase() ? other : other.toUpperCase();
  });
}

function stretch(elements: MessageFormatElement[]): void {
  for (const element of elements) {
    if (element.type === TYPE.literal)
      element.value = element.value.replace(/[a-z]+/gi, stretchWord);
    if ('children' in element) stretch(element.children);
    if ('options' in element) Object.values(element.options).forEach(({ value }) => stretch(value));
  }
}

const messages: Language['messages'] = { ...english.messages };
for (const key of Object.keys(messages) as MessageKey[]) {
  const elements = parse(messages[key]);
  stretch(elements);
  messages[key] = printAST(elements);
}

/** Greek has English's plurals, and writes its lists and months without a Latin letter. */
export const language: Language = { locale: 'el', messages };
