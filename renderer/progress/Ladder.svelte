<!-- @component A game's eight rungs, and an introduction to the character on the one chosen. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { CHARACTER_IDS, characterSeat } from '../../shared/characters.ts';
  import { GAME_IDS, infoOf, type GameId } from '../../shared/games/index.ts';
  import { isOpen, nextRung, rungRequest, RUNGS, STAR_ACCURACIES } from '../../shared/ladder.ts';
  import { say, t } from '../../shared/words/index.ts';
  import type { KeyAfter } from '../../shared/words/messages.ts';
  import { deal } from '../app/actions.ts';
  import { follow } from '../app/follow.svelte.ts';
  import { voice } from '../app/voice.svelte.ts';
  import { loadGameScreen } from '../games/index.ts';
  import Choice from '../ui/Choice.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Glyph from '../ui/Glyph.svelte';
  import Portrait from '../ui/Portrait.svelte';
  import Stars from '../ui/Stars.svelte';

  const { firstGame, onclose }: { firstGame: GameId; onclose: () => void } = $props();

  const id = $props.id();
  const games = GAME_IDS.filter((one) => infoOf(one).ladder !== undefined);
  let game = $state(untrack(() => games.find((one) => one === firstGame) ?? games[0] ?? firstGame));
  const ladder = $derived.by(follow('ladder', () => game));
  let rung = $derived(ladder ? nextRung(ladder) : 0);

  const character = $derived(CHARACTER_IDS[rung] ?? CHARACTER_IDS[0]);
  const name = $derived(t(`character.${character}`));
  const style = $derived(
    infoOf(game).styles?.(infoOf(game).ladder ?? infoOf(game).defaultOptions)[character],
  );
  const isLocked = $derived(!isOpen(ladder ?? [], rung));
  const lock = $derived(
    t('ladder.locked', { name: t(`character.${CHARACTER_IDS[rung - 1] ?? character}`) }),
  );
  const [second, third] = STAR_ACCURACIES;

  $effect(() => void loadGameScreen(game));

  function play(): void {
    if (isLocked) return voice.announce(lock);
    void deal(rungRequest(game, rung));
    onclose();
  }
</script>

<Dialog title={t('command.ladder')} width={52} {onclose}>
  <Choice
    label={t('common.game')}
    hideLabel
    options={games.map((value) => ({ value, label: t(`${value}.title`) }))}
    bind:value={game}
  />
  <fieldset aria-describedby={id}>
    <legend class="for-readers">{t('ladder.rungs')}</legend>
    {#each CHARACTER_IDS as one, place (one)}
      {const isShut = $derived(!isOpen(ladder ?? [], place))}
      <label class={{ shut: isShut }} style:margin-bottom="{place * 0.22}rem">
        <input type="radio" name={id} value={place} bind:group={rung} />
        <span class="face"><Portrait occupant={characterSeat(one)} /></span>
        {t(`character.${one}`)}
        {#if isShut}
          <span role="img" aria-label={t('ladder.shut')}><Glyph name="lock" /></span>
        {:else}
          <Stars count={ladder?.[place] ?? 0} />
        {/if}
      </label>
    {/each}
  </fieldset>
  <div {id} class="about">
    <h3>
      {t('stats.parts', { before: t('ladder.rung', { rung: rung + 1, rungs: RUNGS }), part: name })}
    </h3>
    {#if style}<p><strong>{say(style.text)}</strong> {say(style.advice)}</p>{/if}
    <p class="caption">
      {t(`ladder.contest.${game as KeyAfter<'ladder.contest.'>}`)}
      {isLocked ? lock : t('ladder.terms', { second, third })}
    </p>
  </div>
  {#snippet actions()}
    <button class="button primary" aria-disabled={isLocked} data-first-focus onclick={play}>
      {t('ladder.play', { name })}
    </button>
  {/snippet}
</Dialog>

<style>
  fieldset {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: 0.3rem;
    align-items: end;
    border: none;
  }

  label {
    position: relative;
    display: grid;
    justify-items: center;
    padding: 0.3rem 0;
    border: 2px solid transparent;
    border-bottom-color: var(--rule);
    border-radius: var(--radius) var(--radius) 0 0;
    font-size: 0.9rem;
    line-height: 1.3;
  }

  input {
    position: absolute;
    inset: 0;
    z-index: 1;
    width: 100%;
    height: 100%;
    margin: 0;
    appearance: none;
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
    background: var(--paper-sunk);
  }

  .face {
    display: flex;
    font-size: 3rem;
  }

  .shut .face {
    filter: grayscale(1);
    opacity: 0.6;
  }

  .about {
    display: grid;
    gap: 0.2rem;
    align-content: start;
    min-height: 7.2rem;
  }

  h3 {
    font-size: 1.2rem;
  }
</style>
