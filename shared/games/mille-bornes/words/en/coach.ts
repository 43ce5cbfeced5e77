/** Why the coach prefers a move in Mille Bornes. `over` is the move that it is compared with. */
export const coach = {
  'mille-bornes.reason.only-move': 'It is the only move you have',
  'mille-bornes.reason.doing':
    '{verb, select, play {playing {card}} discard {discarding {card}} draw {drawing} coup {the coup fourré} pass {passing} extend {extending} finish {finishing at 700} other {dealing}}',
  'mille-bornes.reason.hitting': 'playing {card} on {car}',
  'mille-bornes.reason.coup':
    'Better than {over}: the coup with {safety} scores 300 and throws off the hazard',
  'mille-bornes.reason.finish':
    'Better than {over}: it banks {points, number} points{wins, select, true { and wins the {length, select, race {race} other {match}}} other {, of which {atRisk, number} would be at risk}}',
  'mille-bornes.reason.finishing-loses':
    'Better than {over}, which would lose the {length, select, race {race} other {match}}',
  'mille-bornes.reason.extend':
    'Better than {over}: reaching 1000 scores {gain, number} more{milesInHand, plural, =0 {, though you hold none of the miles yet} other {, and you hold # of the 300 miles}}',
  'mille-bornes.reason.reaches-target':
    'Better than {over}: it brings you to exactly {target} miles',
  'mille-bornes.reason.waits-for-delay':
    'Better than {over} now: the trip pays 300 more once the last {drawCount, plural, one {card is} other {# cards are}} drawn',
  'mille-bornes.reason.keeps-safe-trip':
    'Better than {over}, which gives up the 300 for a safe trip',
  'mille-bornes.reason.keeps-exact-finish':
    'Better than {over}: it leaves you holding exactly the {milesLeft} miles that you need',
  'mille-bornes.reason.more-miles':
    'Better than {over}: it takes you {miles} miles further this turn',
  'mille-bornes.reason.gets-rolling':
    'Better than {over}: it gets you rolling now{milesInHand, plural, =0 {} other {, with # miles in hand}}',
  'mille-bornes.reason.clears-hazard': 'Better than {over}, which leaves {hazard} on your car',
  'mille-bornes.reason.lifts-limit': 'Better than {over}, which leaves you under the Speed Limit',
  'mille-bornes.reason.keeps-for-coup':
    'Better than {over}: held back, {safety} may make a coup fourré for 300, with {hazardsUnseen, plural, one {# hazard} other {# hazards}} for it unseen',
  'mille-bornes.reason.no-coup-left':
    'Better than {over}: {safety} gives you another turn, and can no longer make a coup fourré',
  'mille-bornes.reason.extra-turn': 'Better than {over}: {safety} gives you another turn',
  'mille-bornes.reason.stops-rival':
    'Better than {over}: it stops {cars, plural, =2 {them} other {{car}}} with {milesLeft} miles to go',
  'mille-bornes.reason.slows-rival':
    'Better than {over}: it holds {cars, plural, =2 {them} other {{car}}} to 50 a card with {milesLeft} miles to go',
  'mille-bornes.reason.hits-leader': 'Better than {over}: {car} is {lead} miles further on',
  'mille-bornes.reason.hits-match-leader':
    'Better than {over}: {car} has {lead, number} more points in the match',
  'mille-bornes.reason.no-coup-risk':
    'Better than {over}, which could meet a coup fourré while {safety} is unseen',
  'mille-bornes.reason.scarcer-remedy':
    'Better than {over}: it is harder to mend, with {unseen, plural, =0 {no {remedy}} one {# {remedy} card} other {# {remedy} cards}} unseen against {otherUnseen} of the other remedy',
  'mille-bornes.reason.useless.past-target':
    'Better than {over}: {card} would take you past the finish, so it is of no more use',
  'mille-bornes.reason.useless.third-200':
    'Better than {over}: your car has had its two 200s, so a third is of no use',
  'mille-bornes.reason.useless.opponent-safe':
    'Better than {over}: {cars, plural, =2 {they are} other {both rivals are}} safe from {card}, so it is of no more use',
  'mille-bornes.reason.useless.own-safety':
    'Better than {over}: your safety does the work of {card}, so it is of no more use',
  'mille-bornes.reason.useless.hazards-gone':
    'Better than {over}: no {hazard} is left to be played on you, so {card} is of no more use',
  'mille-bornes.reason.spare-card':
    'Better than {over}: you hold only one of that card, and {copies} copies of {card}',
  'mille-bornes.reason.keeps-needed-remedy':
    'Better than {over}: that is your only one, and your car needs it',
  'mille-bornes.reason.keeps-remedy':
    'Better than {over}: that is your only remedy for {hazard}, and {hazardsUnseen, plural, one {one is} other {# are}} still unseen',
  'mille-bornes.reason.keeps-hazard': 'Better than {over}: that card could still hold up a rival',
  'mille-bornes.reason.keeps-miles': 'Better than {over}: it keeps {miles} more miles in your hand',
  'mille-bornes.reason.completes-more':
    'Better than {over}: you completed the trip in {percent}% of the hands tried, against {otherPercent}%',
  'mille-bornes.reason.rivals-complete-less':
    'Better than {over}: a rival completed the trip in {percent}% of the hands tried, against {otherPercent}%',
  'mille-bornes.reason.scores-more':
    'Better than {over}: the hands tried ended {points, plural, one {# point} other {# points}} better for you, on average',
  'mille-bornes.reason.wins-more':
    'Better than {over}: it won {percent}% of the {length, select, race {races} other {matches}} tried, against {otherPercent}%',
  'mille-bornes.reason.as-good': 'The coach cannot choose between this and {over}',
  'mille-bornes.reason.earns-bonus':
    'Better than {over}: you scored “{line}” in {percent}% of the hands tried, against {otherPercent}%',
  'mille-bornes.reason.gains-miles':
    'Better than {over}: in the hands tried, it gained you {miles, number} miles on your rival, on average',
} as const;
