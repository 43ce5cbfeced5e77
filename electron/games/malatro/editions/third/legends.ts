// No shop or pack offers these. A strong charm calls one.

import { strong } from '../../pieces/charm.ts';
import { bringsJoker, waters } from '../../pieces/effect.ts';
import { each, grows } from '../../pieces/growth.ts';
import { familyOf } from '../../pieces/joker.ts';
import { always, both, brings, countsAs, forSavings, ifIncludes } from '../../pieces/powers.ts';
import { afterEachBlind, grants, targets, term } from '../../pieces/rule.ts';

export const LEGENDS = [
  familyOf('rule')(
    'philosopher',
    'legendary',
    'game-icons:philosopher-bust',
    both(brings(grants('highest-level')), always({ times: 3 })),
  ),
  familyOf('rule')(
    'poseidon',
    'legendary',
    'game-icons:triton-head',
    both(countsAs('flush', 'straight-flush'), ifIncludes('flush', { times: 3 })),
  ),
  familyOf('held')(
    'siren',
    'legendary',
    'game-icons:lyre',
    both(brings(grants('held-cards')), always({ times: 2.5 })),
  ),
  familyOf('money')(
    'croesus',
    'legendary',
    'game-icons:gold-stack',
    both(forSavings(5, { times: 1.5 }), brings(term('interest', 5))),
  ),
  familyOf('growing')(
    'green-man',
    'legendary',
    'game-icons:tree-face',
    both(grows({ times: 1.25 }, each('round')), brings(afterEachBlind(waters(2)))),
  ),
];

export const SUMMONS = {
  ...strong('summons', 'game-icons:tied-scroll', bringsJoker('legendary'), targets(50)),
  set: 'legends',
} as const;
