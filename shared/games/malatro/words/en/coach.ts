/** What Malatro’s coach says. */
export const coach = {
  'malatro.chance-of': 'Chance of winning',
  'malatro.chances.round': 'The chance of reaching the target if you play on as Normal does.',
  'malatro.chances.blind': 'The chance of beating this blind if you play on as Normal does.',
  'malatro.chances.run':
    'The chance of winning the Run if you play on as Normal does, and the rest of this visit goes as well as it can.',
  'malatro.chances.next-boss':
    'The chance of getting past this ante’s boss if you play on as Normal does.',

  'malatro.reason.wins-now': '{combination} scores {score, number}, which reaches the target',
  'malatro.reason.best-score':
    '{combination} scores {score, number}, and no play of the cards you can see scores more',
  'malatro.reason.plays-and-keeps':
    '{combination} scores {score, number}. Another play scores more now, but {count, plural, =0 {this one} other {keeping {kept}}} does better over the round',
  'malatro.reason.draws-to':
    '{count, plural, =0 {Drawing afresh} other {Keeping {kept}}} gives {combination}{unbeatable, select, true {} other { or better}} {chance} of the time',
  'malatro.reason.plays-unseen':
    'Plays {count, plural, one {# face-down card} other {# face-down cards}}, which makes room for new cards',
  'malatro.reason.best-jokers':
    'Playing with {count, plural, =0 {no joker} other {{jokers}}} gives the best chance, against a target of {target, number}',
  'malatro.reason.strengthens':
    '{name}{hasPartner, select, true {, with {partner} bought too,} other {}} takes your average round against {boss} from {before, number} to {after, number}. Its target is {target, number}',
  'malatro.reason.pays-later':
    '{name} does little for the next round, but pays off later in the run',
  'malatro.reason.makes-room': 'Selling {name} makes way for {wanted}, which is worth more to you',
  'malatro.reason.not-missed': '{name} adds less than the money it sells for',
  'malatro.reason.better-order':
    'Moving {name} takes the expected total of a round from {before, number} to {after, number}',
  'malatro.reason.look-again':
    'New offers are likely to be worth more than these, even after the {price}',
  'malatro.reason.save-money':
    'Nothing you can buy is worth its price{interest, plural, =0 {} other {, and your {money} earns $# of interest a round}}',
  'malatro.reason.order-wins':
    'Moving {name} leads to a play of {score, number}, which reaches the target',
  'malatro.reason.rescues':
    '{name} takes the chance of beating this blind from {before} to {after}',
  'malatro.reason.in-reserve': '{name} is worth having for a round that goes badly',
  'malatro.reason.worth-opening': 'The best of what a {name} holds is likely to be worth its price',
  'malatro.reason.worth-skipping': '{reward} is worth more than this blind’s pay and its shop',
  'malatro.reason.worth-playing': 'This blind’s pay and its shop are worth more than {reward}',
  'malatro.reason.nothing-wanted': 'Nothing here would help you',
  'malatro.reason.only-move': 'There is nothing else to decide here',
  'malatro.reason.grows':
    '{name} grows. Your average round against {boss} is {before, number} now, and would be about {after, number} with {rounds, plural, one {# round} other {# rounds}} of its growth. Its target is {target, number}',
  'malatro.reason.charm-wins':
    '{name} leads to a sure win{score, plural, =0 {} other {, with a play of #}}',
  'malatro.reason.draws-freely':
    'The discard risks nothing, since you are sure of {combination} after it',
  'malatro.lack.line': '“{move}”, with what followed,',
  'malatro.lack.move': '“{move}”',
  'malatro.lack.scores':
    '{over} scores {score, number} as {combination}, {plays, plural, =0 {which is {left, number} short} one {and leaves {left, number} for the last play} other {and leaves {left, number} for # plays}}',
  'malatro.lack.draws-to':
    '{over} gives {combination}{unbeatable, select, true {} other { or better}} {chance} of the time, and reaches the target less often',
  'malatro.lack.lower-draw':
    'Your highest play then averages about {score, number}, against {lower, number} after {over}',
  'malatro.lack.leaves':
    '{over} leaves you with {money}, and an average round against {boss} of {after, number}{changes, select, true { in place of {before, number}} other {}}{isGamble, select, true {, plus what luck brings} other {}}',
  'malatro.lack.wins-less': '{over} leaves a chance of {chance}, against {bestChance}',
} as const;
