<!-- @component Chooses the cards that a charm or a change to the deck works on, if it takes any. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import type { CharmView, Face } from '../../../../shared/games/malatro/pieces.ts';
  import type { RunView } from '../../../../shared/games/malatro/types.ts';
  import { say, t } from '../../../../shared/words/index.ts';
  import { app } from '../../../app/connection.svelte.ts';
  import { playSound } from '../../../app/sound.ts';
  import Fan from '../../../cards/Fan.svelte';
  import Hand from '../../../cards/Hand.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import { spoken } from '../../../words/cards.ts';
  import CardFace from '../art/CardFace.svelte';
  import RuleText from '../art/RuleText.svelte';
  import Piece from '../art/Piece.svelte';
  import { toggled } from '../selection.ts';
  import { sorted } from '../sorting.ts';
  import { faceLabel, faceList } from '../words/names.ts';

  interface Props {
    piece: Omit<CharmView, 'sellValue' | 'obstacle'>;
    /** Those within its reach. */
    cards: readonly { face: Face | null }[];
    run: RunView | null;
    /** The places that are chosen from the start. */
    chosen?: readonly number[];
    hinted: readonly number[];
    /** Says how many cards it takes. */
    demand: string;
    /** Why it cannot be done now. */
    obstacle?: string;
    label: string;
    onconfirm: (places: number[]) => Promise<boolean>;
    onclose: () => void;
    /** More buttons. */
    children?: Snippet;
  }

  const {
    piece,
    cards: reach,
    run,
    chosen = [],
    hinted,
    demand,
    obstacle,
    label,
    onconfirm,
    onclose,
    children,
  }: Props = $props();

  let picked = $state(untrack(() => (chosen.length <= piece.picks ? [...chosen] : [])));
  let problem = $state('');

  const cards = $derived(
    sorted(
      reach.map(({ face }, place) => ({
        id: `pick-${place}`,
        label: face ? spoken(faceLabel(face)) : t('malatro.card.hidden'),
        selected: picked.includes(place),
        hinted: hinted.includes(place),
        face,
        place,
      })),
      app.settings.handOrder,
    ),
  );
  const results = $derived(piece.results.filter((_, place) => picked.includes(place)).flat());

  function allow(isFine: boolean): boolean {
    problem = isFine ? '' : demand;
    void playSound(isFine ? 'select' : 'refuse');
    return isFine;
  }

  function pick({ place, face }: { place: number; face: Face | null }): boolean {
    const wanted = piece.picks === 1 ? [place] : toggled(picked, place);
    const isFine = wanted.length <= piece.picks && (face !== null || !wanted.includes(place));
    if (isFine) picked = wanted;
    return allow(isFine);
  }

  async function confirm(): Promise<void> {
    // If the table refuses, its reason is written behind this dialog.
    if (allow(picked.length > 0 || piece.picks === 0) && !(await onconfirm(picked))) onclose();
  }

  const focusHand = (element: HTMLElement) =>
    element.querySelector('button')?.setAttribute('data-first-focus', '');
</script>

<Dialog title={say(piece.name)} width={piece.picks > 0 && !obstacle ? 46 : 32} {onclose}>
  <div class="about">
    <Piece piece={{ ...piece, kind: run?.campaign ? 'charm' : 'change' }} />
    <div>
      <p><RuleText text={piece.text} />.</p>
      {#if obstacle}<p class="caption">{obstacle}</p>{/if}
    </div>
  </div>
  {#if piece.picks > 0 && !obstacle}
    <div class="cards" {@attach focusHand}>
      <Hand label={t('malatro.shop.choose-from')} {cards} onpick={pick}>
        {#snippet face(card)}<CardFace face={card.face} {run} />{/snippet}
      </Hand>
    </div>
    <div class="results">
      {#if results.length > 0}
        <span class="eyebrow">{t('malatro.shop.deck-gets')}</span>
        <Fan label={spoken(faceList(results))} cards={results} spread={1.1}>
          {#snippet face(card)}<CardFace face={card} {run} />{/snippet}
        </Fan>
      {:else}
        <span class="caption">
          {picked.length > 0 ? t('malatro.shop.deck-loses') : demand}
        </span>
      {/if}
    </div>
  {/if}

  {#snippet actions()}
    <p class="problem" role="alert">{problem}</p>
    {@render children?.()}
    <button class="button" onclick={onclose}>{t('common.cancel')}</button>
    {#if !obstacle}<button class="button primary" onclick={confirm}>{label}</button>{/if}
  {/snippet}
</Dialog>

<style>
  .about {
    --card-width: 3.4rem;
    display: flex;
    gap: 1rem;
    align-items: center;
  }

  .cards {
    --card-width: 5.2rem;
    padding-top: 1.6rem;
  }

  .results {
    --card-width: 3.8rem;
    display: grid;
    gap: 0.3rem;
    align-content: center;
    height: 6.8rem;
    text-align: center;
  }

  .problem {
    flex: 1;
    align-self: center;
    color: var(--bad);
    font-size: 0.88rem;
    font-weight: 650;
  }
</style>
