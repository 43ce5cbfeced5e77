<script lang="ts">
  import { untrack } from 'svelte';
  import * as v from 'valibot';
  import { LEVELS } from '../../../../shared/contract.ts';
  import { readCode } from '../../../../shared/game-code.ts';
  import {
    hasOpponents,
    infoOf,
    type GameId,
    type AnyGame,
  } from '../../../../shared/games/index.ts';
  import { isShared, ownerIn } from '../../../../shared/seats.ts';
  import type { NewGameRequest } from '../../../../shared/table.ts';
  import { variantName } from '../../../../shared/variants.ts';
  import { t } from '../../../../shared/words/index.ts';
  import { deal } from '../../../app/actions.ts';
  import { app } from '../../../app/connection.svelte.ts';
  import { dialogs } from '../../../app/dialogs.svelte.ts';
  import { voice } from '../../../app/voice.svelte.ts';
  import { tileOf, loadGameScreen } from '../../../games/index.ts';
  import { inLine } from '../../../play/heading.ts';
  import Choice from '../../../ui/Choice.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import GameChoice from '../../../ui/GameChoice.svelte';
  import Switch from '../../../ui/Switch.svelte';
  import { isTurnByTurn, setTurnByTurn } from '../../../frame/pace.ts';
  import { readDealNumber } from './deal-number.ts';
  import { CustomTable } from '../people/custom-table.svelte.ts';
  import { keepNames } from '../people/name-drafts.svelte.ts';
  import SeatList from '../people/SeatList.svelte';

  interface Props {
    firstGame: GameId;
    /** In place of those that are remembered. */
    firstOptions?: AnyGame['options'];
    cheats: boolean;
    onclose: () => void;
  }

  const { firstGame, firstOptions, cheats, onclose }: Props = $props();
  const id = $props.id();
  const opened = dialogs.current;

  function rememberedFor(game: GameId, given?: unknown) {
    const { optionsSchema, defaultOptions } = infoOf(game);
    const last = app.settings.setUps[game];
    const options = v.parse(v.fallback(optionsSchema, defaultOptions), given ?? last?.options);
    return { game, options, level: last?.level ?? 'normal' };
  }

  let setUp = $state(untrack(() => rememberedFor(firstGame, firstOptions)));
  let dealText = $state('');
  let problem = $state('');
  let lock = $state<string | null>(null);

  let turnByTurn = $derived(isTurnByTurn(setUp.game));
  const game = $derived(setUp.game);
  const tile = $derived(tileOf(game));

  let wantsCustom = $state(false);
  const customTable = $derived.by(() => {
    const [id, custom] = [game, tile.custom];
    return custom && untrack(() => new CustomTable(id, custom.defaultOptions));
  });
  const custom = $derived(wantsCustom ? customTable : undefined);

  const code = $derived(readCode(dealText));

  const cheatsNote = $derived(
    t('new-game.cheats', {
      shared: custom ? isShared(custom.seats) : false,
      counts: custom
        ? ownerIn(custom.seats) !== null
        : infoOf(game).seating(setUp.options).hasPerson,
    }),
  );

  // Loading the game's screen now makes it ready by the time of the deal.
  $effect(() => void loadGameScreen(setUp.game));

  function codeText({ game, options, level, deal }: NewGameRequest): string {
    const variant = variantName(infoOf(game).variant(options as AnyGame['options']));
    const against = hasOpponents(game) && t(`level.${level}`);
    return inLine(t(`${game}.title`), variant, against, t('table.number', { deal: String(deal) }));
  }

  async function onsubmit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (typeof code === 'string') {
      problem = t(`code.${code}`);
      return;
    }
    if (code) {
      void deal({ ...code, cheats });
      return onclose();
    }
    if (lock) return voice.announce(lock);
    const read = await readDealNumber(dealText);
    if ('problem' in read) {
      problem = read.problem;
      return;
    }
    const table = custom && { options: custom.options, seats: custom.seats };
    const names = custom ? await custom.drafts.handIn() : [];
    // It may have been cancelled while it waited.
    if (!names || dialogs.current !== opened) return;
    // Read now, as the dialog will have closed by the time that they are kept.
    const chosen = { game, turnByTurn, custom };
    void deal({ ...setUp, ...table, cheats, deal: read.deal }, async () => {
      if (!(await keepNames(names))) return false;
      chosen.custom?.remember();
      if (chosen.turnByTurn !== isTurnByTurn(chosen.game))
        setTurnByTurn(chosen.game, chosen.turnByTurn);
      return true;
    });
    onclose();
  }
</script>

<Dialog
  title={t(cheats ? 'command.new-cheat-game' : 'command.new-game')}
  width={custom ? 68 : 42}
  {onclose}
>
  <form {id} class={{ custom }} {onsubmit}>
    <GameChoice bind:game={() => setUp.game, (game) => (setUp = rememberedFor(game))} />
    {#key setUp.game}
      {#if custom && tile.custom}
        <div class="rules"><tile.custom.Options bind:options={custom.options} /></div>
        <div class="seats">
          <SeatList
            seats={custom.seats}
            teams={custom.seating.teams}
            styles={infoOf(game).styles?.(custom.options) ?? {}}
            drafts={custom.drafts}
            onchoose={(seat, occupant) => custom.seat(seat, occupant)}
          />
        </div>
      {:else}
        {#if tile.Options}<tile.Options
            bind:options={setUp.options}
            onlock={(reason) => (lock = reason)}
          />{/if}
      {/if}
    {/key}
    {#if hasOpponents(setUp.game)}
      {#if !custom}
        <Choice
          label={t('common.level')}
          options={LEVELS.map((value) => ({ value, label: t(`level.${value}`) }))}
          note={t(`new-game.level.${setUp.level}`)}
          bind:value={setUp.level}
        />
      {/if}
      <div>
        <Switch
          label={t('table.turn-by-turn')}
          note={t(turnByTurn ? 'new-game.stepped' : 'new-game.automatic')}
          bind:checked={turnByTurn}
        />
      </div>
    {/if}
    <div class="number">
      <label class="eyebrow" for="{id}-number">{t('new-game.number')}</label>
      <input
        id="{id}-number"
        class="field"
        type="text"
        placeholder={t('new-game.number-note')}
        autocomplete="off"
        aria-invalid={problem !== ''}
        bind:value={dealText}
        oninput={() => (problem = '')}
      />
      {#if problem}<p class="problem" role="alert">
          {problem}
        </p>{:else if code && typeof code !== 'string'}<p class="problem soft" role="status">
          {codeText(code)}
        </p>{/if}
    </div>
    {#if cheats}
      <p class="caption">{cheatsNote}</p>
    {/if}
  </form>

  {#snippet actions()}
    {#if customTable}
      <button class="button other-table" onclick={() => (wantsCustom = !wantsCustom)}>
        {t(custom ? 'seats.simple' : 'seats.custom')}
      </button>
    {/if}
    <button class="button" onclick={onclose}>{t('common.cancel')}</button>
    <button
      class="button primary deal"
      form={id}
      aria-disabled={lock !== null && code === null}
      data-first-focus
    >
      {t('new-game.deal')}
    </button>
  {/snippet}
</Dialog>

<style>
  form {
    display: grid;
    gap: min(0.85rem, 1.4vh);
  }

  .custom {
    grid-template: auto auto 1fr / minmax(0, 1fr) minmax(0, 1.2fr);
    column-gap: 1.6rem;
    align-items: start;
  }

  .custom > :global(fieldset) {
    grid-column: 1 / -1;
  }

  .seats {
    grid-area: 2 / 2 / span 3;
  }

  .rules {
    display: grid;
    gap: inherit;
  }

  .other-table {
    margin-right: auto;
  }

  .number {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 0.3rem 0.8rem;
    align-items: center;
  }

  .problem {
    grid-column: 1 / -1;
    color: var(--bad);
    font-weight: 650;
  }

  .problem.soft {
    color: var(--good);
  }

  .deal {
    min-width: 7rem;
  }
</style>
