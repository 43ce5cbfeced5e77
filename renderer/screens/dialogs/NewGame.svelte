<script lang="ts">
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { LEVELS, type Level } from '../../../shared/contract.ts';
  import { catalogue, type GameId } from '../../../shared/games/index.ts';
  import { deal } from '../../app/actions.ts';
  import { app } from '../../app/connection.svelte.ts';
  import { roomOf } from '../../games/index.ts';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import GameChoice from '../../ui/GameChoice.svelte';
  import { LEVEL_NAMES } from '../../words/table.ts';
  import { readDealNumber } from './deal-number.ts';

  const LEVEL_NOTES: Record<Level, string> = {
    easy: 'Plays simply. Good for learning the game.',
    normal: 'Plays by sound rules of thumb.',
    expert: 'Thinks ahead through many possible hands. It never sees yours.',
  };

  interface Props {
    firstGame: GameId;
    cheats: boolean;
    onclose: () => void;
  }

  const { firstGame, cheats, onclose }: Props = $props();
  const id = $props.id();

  function rememberedFor(game: GameId) {
    const { optionsSchema, defaultOptions } = catalogue[game];
    const last = app.settings.setUps[game];
    const options = v.is(optionsSchema, last?.options) ? last?.options : defaultOptions;
    return { game, options, level: last?.level ?? 'normal' };
  }

  let setUp = $state(untrack(() => rememberedFor(firstGame)));
  let dealText = $state('');
  let problem = $state('');

  const room = $derived(roomOf(setUp.game));

  function onsubmit(event: SubmitEvent): void {
    event.preventDefault();
    const read = readDealNumber(dealText);
    if ('problem' in read) {
      problem = read.problem;
      return;
    }
    void deal({ ...setUp, cheats, deal: read.deal });
    onclose();
  }
</script>

<Dialog title={cheats ? 'New Game with Cheats' : 'New Game'} {onclose}>
  <form {id} {onsubmit}>
    <GameChoice bind:game={() => setUp.game, (game) => (setUp = rememberedFor(game))} />
    {#key setUp.game}
      <room.Options bind:options={setUp.options} />
    {/key}
    {#if !catalogue[setUp.game].solo}
      <Choice
        label="Level"
        options={LEVELS.map((value) => ({ value, label: LEVEL_NAMES[value] }))}
        note={LEVEL_NOTES[setUp.level]}
        bind:value={setUp.level}
      />
    {/if}
    <div class="number">
      <label class="eyebrow" for="{id}-number">Deal number</label>
      <input
        id="{id}-number"
        class="field"
        type="text"
        inputmode="numeric"
        placeholder="Optional: the same number deals the same cards"
        autocomplete="off"
        aria-invalid={problem !== ''}
        bind:value={dealText}
        oninput={() => (problem = '')}
      />
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    </div>
    {#if cheats}
      <p class="caption">Hidden cards are shown to you alone. The game counts, and is marked.</p>
    {/if}
  </form>

  {#snippet actions()}
    <button class="button" onclick={onclose}>Cancel</button>
    <button class="button primary deal" form={id} data-first-focus>Deal</button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    gap: 0.85rem;
  }

  .number {
    display: grid;
    gap: 0.3rem;
  }

  .problem {
    color: var(--bad);
    font-weight: 650;
  }

  .deal {
    min-width: 7rem;
  }
</style>
