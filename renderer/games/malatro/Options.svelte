<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import type { Career } from '../../../shared/games/malatro/career.ts';
  import {
    hasKickers,
    MODES,
    FIRST_CHALLENGE,
    PLAIN_RUN,
    type Options,
  } from '../../../shared/games/malatro/info.ts';
  import { t } from '../../../shared/words/index.ts';
  import { request } from '../../app/connection.svelte.ts';
  import Choice from '../../ui/Choice.svelte';
  import Switch from '../../ui/Switch.svelte';
  import ChallengeChoice from './career/ChallengeChoice.svelte';
  import DeckAndStake from './career/DeckAndStake.svelte';
  import { asOpened, withOpenSets } from './career/unlocked.ts';

  interface Props {
    options: Options;
    onlock: (reason: string | null) => void;
  }

  let { options = $bindable(), onlock }: Props = $props();

  const KINDS = [...MODES, 'challenge'] as const;
  const kind = $derived(options.challenge ? 'challenge' : options.mode);

  /** Null if the record cannot be read. */
  let known = $state.raw<Career | null>();
  const career = $derived(known && asOpened(known));

  /** What is not as usual is never folded away. */
  let showsMore = $state(untrack(() => options.mode === 'run' && hasKickers(options)));

  function setKind(chosen: (typeof KINDS)[number]): void {
    const firsts = {
      classic: { mode: 'classic' },
      run: PLAIN_RUN,
      challenge: FIRST_CHALLENGE,
    } as const;
    options = { ...firsts[chosen] };
  }

  onMount(() => void request('career', { game: 'malatro' }).then((reply) => (known = reply)));

  // Whatever a remembered Run names, it gets the newest edition and the sets that are open now.
  $effect.pre(() => {
    const [isRun, now] = [kind === 'run', career];
    untrack(() => {
      if (now === null && options.mode === 'run') options = withOpenSets(PLAIN_RUN, null);
      else if (isRun && now) options = withOpenSets(options, now);
    });
  });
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
  options={KINDS.map((value) => ({
    value,
    label: t(value === 'challenge' ? 'career.challenge' : `variant.${value}`),
  }))}
  note={t(`malatro.option.note.${kind}`)}
  bind:value={() => kind, setKind}
/>
{#if options.mode === 'classic'}
  {@render kickers()}
{:else if career === null}
  <p class="caption">{t('career.unknown')}</p>
{:else if kind === 'challenge'}
  <ChallengeChoice {career} bind:options {onlock} />
{:else}
  <DeckAndStake {career} bind:options {onlock} />
  <details bind:open={showsMore}>
    <summary class="eyebrow">{t('new-game.more')}</summary>
    <div class="more">{@render kickers()}</div>
  </details>
{/if}

<style>
  summary {
    width: fit-content;
    cursor: pointer;
  }

  .more {
    margin-top: 0.3rem;
  }
</style>
