<!-- @component The bottom rail: what to do now, Continue, the pace and the move box. -->
<script lang="ts">
  import { isSolo } from '../../shared/seats.ts';
  import type { Snapshot } from '../../shared/table.ts';
  import { t } from '../../shared/words/index.ts';
  import { act } from '../app/actions.ts';
  import { app, request } from '../app/connection.svelte.ts';
  import { guardArrival, guardParting, noteKeyPress, guardUnseen } from '../app/stray-presses.ts';
  import { clearRefusal, refusal } from '../app/refusal.svelte.ts';
  import { trailing } from '../app/trailing.svelte.ts';
  import { restFocus } from '../cards/focus.ts';
  import { gameScreenOf } from '../games/index.ts';
  import Sentence from '../ui/Sentence.svelte';
  import Switch from '../ui/Switch.svelte';
  import { runCommand } from '../frame/commands.ts';
  import { isTurnByTurn, setTurnByTurn } from '../frame/pace.ts';
  import RefusalMessage from '../frame/RefusalMessage.svelte';
  import { keepFocusAtTable } from './focus.svelte.ts';
  import MoveBox from './MoveBox.svelte';
  import { isLook, statusOf } from './passing.ts';

  interface Props {
    table: Snapshot;
    /** Whether the board is playing something out, which any click or key skips. */
    busy: boolean;
    selection: number[];
  }

  let { table, busy, selection = $bindable() }: Props = $props();

  let proceedButton = $state<HTMLElement>();

  const { words, isParting, stopover, deservesLook } = $derived(gameScreenOf(table.game));
  const shown = $derived.by(trailing(() => ({ table, busy })));
  const status = $derived(shown.busy ? t('table.skip-note') : statusOf(shown.table));
  const label = $derived.by(() => {
    if (shown.busy) return t('table.skip');
    if (shown.table.phase !== 'waiting') return null;
    if (isLook(shown.table)) return t('curtain.put-away');
    return words.proceed(shown.table);
  });

  // A key that comes just too late to skip is not meant for what follows.
  $effect(() => (busy ? noteKeyPress : undefined));
  $effect(() => (!busy && isParting?.(table.view) ? guardParting() : undefined));
  const arrivedAt = $derived(busy ? null : stopover?.(table.view));
  $effect(() => (arrivedAt ? guardArrival() : undefined));
  const isWorthLook = $derived(!busy && deservesLook?.(table.view));
  $effect(() => (isWorthLook ? guardUnseen() : undefined));

  keepFocusAtTable(
    () => [table, busy, shown],
    () => proceedButton,
  );

  function proceed(): void {
    clearRefusal();
    void act({ type: 'continue', selection });
  }

  /** After a click on the switch, Space should mean Continue again. */
  function handBackFocus(event: PointerEvent): void {
    if (event.pointerType) setTimeout(() => restFocus() || proceedButton?.focus());
  }
</script>

<div class="line">
  <RefusalMessage />
  {#if !refusal.shown}<p class="status"><Sentence text={status} /></p>{/if}
</div>

{#if label !== null}
  <button
    class={['button proceed', { primary: !shown.busy }]}
    data-meaning={shown.busy}
    bind:this={proceedButton}
    onclick={() => shown.busy || proceed()}
  >
    {label}
  </button>
{/if}
{#if table.demo}
  <button class="button primary" onclick={() => runCommand('demo')}>{t('table.stop-demo')}</button>
{:else if app.screen.back}
  <button class="button" onclick={() => request('back', null)}>
    {t(`back.${app.screen.back}`)}
  </button>
{/if}
{#if !isSolo(table.seats) && !table.demo && table.phase !== 'over'}
  <div class="pace" role="presentation" onpointerup={handBackFocus}>
    <Switch
      label={t('table.turn-by-turn')}
      bind:checked={() => isTurnByTurn(table.game), (on) => setTurnByTurn(table.game, on)}
    />
  </div>
{/if}

<MoveBox
  game={table.game}
  view={table.view}
  placeholder={t(`${table.game}.placeholder`)}
  seat={table.seat}
  isDeciding={table.phase === 'deciding'}
  bind:selection
  onproceed={proceed}
/>

<style>
  .line {
    display: grid;
    flex: 1;
    align-content: center;
    height: calc(var(--base) * 3.2);
  }

  .status {
    font-size: 1.04rem;
    font-weight: 600;
    line-height: 1.2;
  }

  .pace {
    display: flex;
    white-space: nowrap;
  }

  .proceed {
    min-width: 6rem;
  }
</style>
