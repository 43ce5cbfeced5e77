<script lang="ts">
  import { untrack } from 'svelte';
  import {
    hasKickers,
    MODES,
    NEWEST_EDITION,
    PLAIN_RUN,
    type Mode,
    type Options,
  } from '../../../shared/games/malatro/info.ts';
  import { t } from '../../../shared/words/index.ts';
  import Choice from '../../ui/Choice.svelte';
  import Switch from '../../ui/Switch.svelte';
  import DeckAndStake from './career/DeckAndStake.svelte';

  interface Props {
    options: Options;
    onlock: (reason: string | null) => void;
  }

  let { options = $bindable(), onlock }: Props = $props();

  const isFirstEdition = $derived(options.edition === 1);

  // Only the first and the newest edition are offered, whichever a remembered Run names.
  $effect.pre(() => {
    if (options.mode !== 'run' || isFirstEdition || options.edition === NEWEST_EDITION) return;
    options = { ...PLAIN_RUN, ...options, edition: NEWEST_EDITION };
  });

  /** What is not as usual is never folded away. */
  let showsMore = $state(
    untrack(() => options.mode === 'run' && (isFirstEdition || hasKickers(options))),
  );

  function setMode(mode: Mode): void {
    options = mode === 'run' ? { ...PLAIN_RUN } : { mode };
  }

  function setFirstEdition(isFirst: boolean): void {
    const run: Options = isFirst ? { mode: 'run', edition: 1 } : PLAIN_RUN;
    options = { ...run, ...(hasKickers(options) && { kickers: true }) };
  }
</script>

{#snippet kickers()}
  <div>
    <Switch
      label={t('malatro.option.kickers')}
      bind:checked={() => hasKickers(options), (kickers) => (options = { ...options, kickers })}
      note={t(hasKickers(options) ? 'malatro.option.kickers-on' : 'malatro.option.kickers-off')}
    />
  </div>
{/snippet}

<Choice
  label={t('malatro.variant-label')}
  options={MODES.map((value) => ({ value, label: t(`variant.${value}`) }))}
  note={t(`malatro.option.note.${options.mode}`)}
  bind:value={() => options.mode, setMode}
/>
{#if options.mode === 'classic'}
  {@render kickers()}
{:else}
  {#if options.edition === NEWEST_EDITION}<DeckAndStake bind:options {onlock} />{/if}
  <details bind:open={showsMore}>
    <summary class="eyebrow">{t('new-game.more')}</summary>
    <div class="more">
      {@render kickers()}
      <div>
        <Switch
          label={t('career.first-edition')}
          note={t('career.first-edition-note')}
          bind:checked={() => isFirstEdition, setFirstEdition}
        />
      </div>
    </div>
  </details>
{/if}

<style>
  summary {
    width: fit-content;
    cursor: pointer;
  }

  .more {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 1rem;
    margin-top: 0.3rem;
  }
</style>
