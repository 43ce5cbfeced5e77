// These run in the page, so each refers to nothing outside itself.

/** Acts on the game on the table, as the page itself would. */
export async function actInPage(action) {
  const { request } = window.parlour;
  const { id, revision } = (await request('hello', null)).value.screen;
  return (await request('act', { id, revision, action })).value;
}

/** Deals, and agrees to give up any game in the way. */
export async function dealInPage(newGame) {
  const { request } = window.parlour;
  const { inTheWay } = (await request('deal', { newGame, abandon: null })).value;
  if (inTheWay) await request('deal', { newGame, abandon: inTheWay.id });
}
