<script lang="ts">
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { LEVELS } from '../../../shared/contract.ts';
  import { hasOpponents, infoOf, type GameId } from '../../../shared/games/index.ts';
  import { t } from '../../../shared/words/index.ts';
  import { deal } from '../../app/actions.ts';
  import { app } from '../../app/connection.svelte.ts';
  import { roomOf } from '../../games/index.ts';
  import Choice from '../../ui/Choice.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import GameChoice from '../../ui/GameChoice.svelte';
  import { readDealNumber } from './deal-number.ts';

  interface Props {
    firstGame: GameId;
    cheats: boolean;
    onclose: () => void;
  }

  const { firstGame, cheats, onclose }: Props = $props();
  const id = $props.id();

  function rememberedFor(game: GameId) {
    const { optionsSchema, defaultOptions } = infoOf(game);
    const last = app.settings.setUps[game];
    const options = v.parse(v.fallback(optionsSchema, defaultOptions), last?.options);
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

<Dialog title={t(cheats ? 'command.new-cheat-game' : 'command.new-game')} {onclose}>
  <form {id} {onsubmit}>
    <GameChoice bind:game={() => setUp.game, (game) => (setUp = rememberedFor(game))} />
    {#key setUp.game}
      <room.Options bind:options={setUp.options} />
    {/key}
    {#if hasOpponents(setUp.game)}
      <Choice
        label={t('common.level')}
        options={LEVELS.map((value) => ({ value, label: t(`level.${value}`) }))}
        note={t(`new-game.level.${setUp.level}`)}
        bind:value={setUp.level}
      />
    {/if}
    <div class="number">
      <label class="eyebrow" for="{id}-number">{t('new-game.number')}</label>
      <input
        id="{id}-number"
        class="field"
        type="text"
        inputmode="numeric"
        placeholder={t('new-game.number-note')}
        autocomplete="off"
        aria-invalid={problem !== ''}
        bind:value={dealText}
        oninput={() => (problem = '')}
      />
      {#if problem}<p class="problem" role="alert">{problem}</p>{/if}
    </div>
    {#if cheats}
      <p class="caption">{t('new-game.cheats')}</p>
    {/if}
  </form>

  {#snippet actions()}
    <button class="button" onclick={onclose}>{t('common.cancel')}</button>
    <button class="button primary deal" form={id} data-first-focus>{t('new-game.deal')}</button>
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
