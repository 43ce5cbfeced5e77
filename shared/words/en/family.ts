/** People, characters, the custom table and the curtain. */
export const family = {
  'people.owner': 'Host',
  'people.unknown': 'Guest',

  'character.hedgehog': 'Hedgehog',
  'character.duck': 'Duck',
  'character.badger': 'Badger',
  'character.squirrel': 'Squirrel',
  'character.hare': 'Hare',
  'character.wolf': 'Wolf',
  'character.fox': 'Fox',
  'character.owl': 'Owl',
} as const;
