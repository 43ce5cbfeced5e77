<!-- @component Where the player is on a game's path: at its guided game, on a rung, or at a peak. -->
<script lang="ts">
  import { CHARACTER_IDS, characterSeat } from '../../../shared/characters.ts';
  import { infoOf, type GameId } from '../../../shared/games/index.ts';
  import type { TileStatus } from '../../../shared/ipc.ts';
  import { nextRung, RUNGS } from '../../../shared/ladder.ts';
  import { t } from '../../../shared/words/index.ts';
  import type { KeyAfter } from '../../../shared/words/messages.ts';
  import { request } from '../../app/connection.svelte.ts';
  import { dialogs } from '../../app/dialogs.svelte.ts';
  import { showRefusal } from '../../app/refusal.svelte.ts';
  import Glyph from '../../ui/Glyph.svelte';
  import Portrait from '../../ui/Portrait.svelte';

  interface Props {
    game: GameId;
    tile: TileStatus | undefined;
    isNewcomer: boolean;
  }

  const { game, tile, isNewcomer }: Props = $props();

  const title = $derived(t(`${game}.title`));
  const learn = async () => showRefusal(await request('lesson', { game, place: 0 }));
</script>

<div>
  {#if tile && isNewcomer && infoOf(game).lessons}
    <button class="button small" onclick={learn}>
      <Glyph name="book" />{t('lessons.offer')}<span class="for-readers">{title}</span>
    </button>
  {:else if tile?.ladder}
    {const rung = $derived(nextRung(tile.ladder))}
    {const character = $derived(CHARACTER_IDS[rung] ?? CHARACTER_IDS[0])}
    <button class="button small" onclick={() => dialogs.open({ name: 'ladder', game })}>
      <span class="face"><Portrait occupant={characterSeat(character)} /></span>
      {t('ladder.tile', { rung: rung + 1, rungs: RUNGS, name: t(`character.${character}`) })}
      <span class="for-readers">{title}</span>
    </button>
  {:else if typeof tile?.peak === 'number'}
    {const options = $derived(infoOf(game).peak?.climb)}
    <button
      class="button small"
      onclick={() => dialogs.open({ name: 'new-game', game, options, cheats: false })}
    >
      {t(`peak.${game as KeyAfter<'peak.'>}`, { peak: tile.peak })}
    </button>
  {/if}
</div>

<style>
  div {
    display: grid;
    min-height: 2.3rem;
    margin-top: 0.2rem;
  }

  .face {
    display: flex;
    margin-block: -0.2em;
    font-size: 1.6em;
  }
</style>
